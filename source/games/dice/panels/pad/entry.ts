// The scorepad's panel for whatever is being entered.

import { at, range } from '../../../../base/arrays';
import { capitalized, ordinal, plural } from '../../../../base/words';
import { beside, center, shortName, wrap, wrapWithin } from '../../../../kit/paint/text';
import type { Cell, Window } from '../../../../kit/window';
import { outcome, placesOf } from '../../../view';
import { goalOf } from '../../coach/goals';
import { adviceFor } from '../../coach/phrases';
import { ALL_PLACES, faceText, maskOf, ROLLS_A_TURN } from '../../die';
import type { PadView } from '../../pad/game';
import { COLOR_PHASE, phaseNumbered } from '../../phases';
import { arrange } from '../../scoring';
import type { DiceView } from '../../view';
import { playerInFocus } from '../../view';
import { dieArt, groupLook, SMALLEST_DIE } from '../die-art';
import { stakes } from '../scorecard';
import { spokenDie, turnNews, verdictOn } from '../turn-text';
import type { PadControls } from './controls';
import { seatKey } from './keys';

type Entry = {
  readonly title: string;
  readonly lines: readonly string[];
  readonly spoken: readonly string[];
  readonly footnote?: string;
  /** The slot of the die at this spot. */
  slotAt?(spot: Cell): number;
};

const COLOR_CAVEAT = 'This takes each color as equally likely on each die, which real dice only come near.';

function newsOf({ card, news }: PadView): string {
  const last = card.turns.at(-1);
  return news ?? (last ? turnNews(card, last) : '');
}

function coachSentences(controls: PadControls): string[] {
  const { isCoachOn, isWhole, isRerolling, advice, hand, phase, rollsLeft, card } = controls;
  if (!isCoachOn || !isWhole || isRerolling || rollsLeft === 0) return [];
  const best = advice?.best[0];
  const opening = `${plural(rollsLeft, 'roll')} left.`;
  if (!best) return [`${opening} Thinking…`];
  const asItLies = advice.outlooks[maskOf(ALL_PLACES)];
  return [
    `${opening} ${adviceFor(goalOf(card), { dice: hand.dice, best, chosen: asItLies?.chance ? asItLies : undefined, isUnchosen: true })}`,
    ...(phase === COLOR_PHASE ? [COLOR_CAVEAT] : []),
  ];
}

function diceHint({ hand, phase, isWhole, isRerolling, isTouch, byFinger, rollsLeft }: PadControls): string {
  if (isRerolling)
    return byFinger ? 'Tap those dice out, then the new faces' : 'Type the faces that you reroll, then Enter';
  if (isWhole && rollsLeft === 0) return 'That was the last roll: write it down';
  if (isWhole) return isTouch ? 'Write it, or reroll' : 'Enter writes it, x takes rerolled dice out';
  if (phase === COLOR_PHASE && hand.dice.some(({ color }) => !color))
    return 'More faces of one color, or now that color';
  const more =
    hand.dice.length > 0
      ? plural(ALL_PLACES.length - hand.dice.length, 'more die', 'more dice')
      : 'the faces as they lie';
  return `${isTouch ? 'Tap' : 'Type'} ${more}`;
}

function diceEntry(controls: PadControls, news: string, width: number, window: Window): Omit<Entry, 'title'> {
  const { theme } = window;
  const { hand, phase, advice } = controls;
  const arrangement = arrange(hand.dice, phase);
  const perRow = width >= ALL_PLACES.length * SMALLEST_DIE.width ? ALL_PLACES.length : ALL_PLACES.length / 2;
  const size = { ...SMALLEST_DIE, width: Math.min(9, Math.floor(width / perRow)) };
  const margin = Math.floor((width - perRow * size.width) / 2);
  const art = (slot: number) => {
    const place = hand.dice.findIndex((die) => die.slot === slot);
    const die = hand.dice[place];
    const look = groupLook(arrangement, phase, place, die);
    const isKept = advice ? advice.best[0]?.places.includes(place) : look.group !== undefined;
    return dieArt({ ...look, isKept, text: die ? faceText(die) : '' }, size, window);
  };
  const dice = range(ALL_PLACES.length / perRow).flatMap((row) =>
    beside(range(perRow, row * perRow).map(art)),
  );
  const verdict = hand.dice.length > 0 ? verdictOn(hand.dice, arrangement) : news;
  const coach = coachSentences(controls);
  const roll = `roll ${controls.roll} of ${ROLLS_A_TURN}`;
  // The panel grows upward, so with the words over them the dice never move.
  const words = [
    ...(coach.length > 0
      ? wrap(coach.join(' '), width).map(theme.heading)
      : [theme.muted(diceHint(controls))]),
    (arrangement.made ? theme.good : theme.plain)(verdict),
  ];
  return {
    lines: [...words, ...dice.map((line) => ' '.repeat(margin) + line)],
    footnote: roll,
    spoken: [
      capitalized(roll),
      `Dice: ${hand.dice.map((die) => spokenDie(die, phase)).join(', ') || 'none yet'}`,
      verdict,
      diceHint(controls),
      ...coach,
    ],
    slotAt: ({ x, y }) =>
      x < margin || x >= margin + perRow * size.width
        ? Infinity
        : Math.floor((y - words.length) / size.height) * perRow + Math.floor((x - margin) / size.width),
  };
}

function correctionEntry({ card, chosen, digits }: PadControls, view: PadView, { theme }: Window): Entry {
  const { name } = at(card.players, chosen.seat);
  const { turn } = chosen;
  const was = turn && `Round ${turn.round}, phase ${turn.phase}: ${turn.score || 'a miss'}.`;
  const line = was ? `${was} Change to: ${digits}` : 'No turn yet.';
  return {
    title: `Correct: ${name}`,
    lines: [theme.heading(line) + (was ? theme.cursor(' ') : '')],
    footnote: view.news,
    spoken: [`${name}: ${line}`, view.news ?? ''],
  };
}

/** A finger has the names as keys. */
function whoEntry({ card, purpose, candidates, byFinger }: PadControls, width: number): Entry {
  const title = purpose === 'leave' ? 'Who drops out?' : 'Whose name?';
  const cost = purpose === 'leave' ? ['They get no more turns, and come last.'] : [];
  const names = candidates.map((seat) => `${seatKey(seat)} ${at(card.players, seat).name}`).join(', ');
  return {
    title,
    lines: [...cost, ...(byFinger ? [] : wrap(names, width))],
    spoken: [title, ...cost, names],
  };
}

function placesSentence({ players }: DiceView): string {
  const ranked = placesOf(players).map((place, seat) => ({ place, name: at(players, seat).name }));
  ranked.sort((one, other) => one.place - other.place);
  return players.length > 1 ? ranked.map(({ place, name }) => `${ordinal(place)} ${name}`).join(', ') : '';
}

export function entryOf(
  controls: PadControls,
  view: PadView,
  closing: string,
  width: number,
  window: Window,
): Entry {
  const { theme } = window;
  const { card, mode, phase, digits } = controls;
  if (mode === 'who') return whoEntry(controls, width);
  if (mode === 'card') {
    const hint = controls.byFinger ? 'To correct a score, tap it' : 'To correct a turn, use the arrows';
    return { title: '', lines: [theme.muted(hint)], footnote: view.news, spoken: [view.news ?? ''] };
  }
  if (mode === 'correct') return correctionEntry(controls, view, window);
  const news = newsOf(view);
  if (card.toMove === undefined) {
    const result = wrapWithin(outcome(card.players), width, 2).map((line) => theme.good(center(line, width)));
    return {
      title: 'Game over',
      lines: [...result, theme.muted(center(news, width)), theme.heading(center(closing, width))],
      spoken: [news, outcome(card.players), placesSentence(card), closing],
    };
  }
  const { name } = playerInFocus(card);
  const goal = `phase ${phase}: ${phaseNumbered(phase).description}`;
  const title = `${shortName(name, width - goal.length - 4)}, ${goal}`;
  const told = [news, `${name}'s turn, ${goal}`, stakes(card)];
  if (mode === 'dice') {
    const entry = diceEntry(controls, news, width, window);
    return { ...entry, title, spoken: [...new Set([...told, ...entry.spoken])] };
  }
  const prompt = `${theme.heading(`${shortName(name, 16)}'s score:`)} ${theme.strong(digits)}${theme.cursor(' ')}`;
  return {
    title,
    lines: [...(mode ? [prompt] : []), theme.muted(stakes(card)), news],
    spoken: [...told, digits && `Score: ${digits}`],
  };
}
