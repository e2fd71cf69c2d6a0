// The scorepad's panel for whatever is being entered.

import { at, range } from '../../../../base/arrays';
import { plural } from '../../../../base/words';
import { beside, center, shortName, unstyled, wrap, wrapWithin } from '../../../../kit/paint/text';
import type { Cell, Window } from '../../../../kit/window';
import { outcome } from '../../../view';
import { goalOf } from '../../coach/goals';
import { reasonFor } from '../../coach/phrases';
import { ALL_PLACES, dieText, maskOf } from '../../die';
import type { PadView } from '../../pad/game';
import { COLOR_PHASE, phaseNumbered } from '../../phases';
import { arrange } from '../../scoring';
import { playerInFocus } from '../../view';
import { dieArt, groupLabel, SMALLEST_DIE } from '../dice-panel';
import { stakes } from '../scorecard';
import { spokenDie, turnNews, verdictOn } from '../turn-text';
import type { PadControls } from './controls';

type Entry = {
  readonly title: string;
  readonly lines: readonly string[];
  readonly spoken: readonly string[];
  /** The place in the hand of the die at this spot. */
  placeAt?(spot: Cell): number;
};

const COLOR_CAVEAT = 'This takes each color as equally likely on each die, which real dice only come near.';

function newsOf({ card, news }: PadView): string {
  const last = card.turns.at(-1);
  return news ?? (last ? turnNews(card, last) : '');
}

function coachSentences({ isCoachOn, isWhole, advice, hand, phase, rollsLeft, card }: PadControls): string[] {
  if (!isCoachOn || !isWhole) return [];
  const best = advice?.best[0];
  const opening = `With ${plural(rollsLeft, 'roll')} left:`;
  if (!best) return [`${opening} thinking…`];
  const asItLies = advice.outlooks[maskOf(ALL_PLACES)];
  return [
    `${opening} ${reasonFor(goalOf(card), { dice: hand.dice, best, chosen: asItLies?.chance ? asItLies : undefined })}`,
    ...(phase === COLOR_PHASE ? [COLOR_CAVEAT] : []),
  ];
}

function diceHint({ hand, phase, isWhole, isRerolling, isTouch }: PadControls): string {
  if (isRerolling) return 'Type the faces that you reroll, then Enter';
  if (isWhole)
    return isTouch ? 'To reroll, tap those dice out' : 'Enter writes it, x takes rerolled dice out';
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
  const art = (place: number) => {
    const die = hand.dice[place];
    const group = groupLabel(arrangement, phase, place);
    const isKept = advice ? advice.best[0]?.places.includes(place) : group !== undefined;
    const lines = dieArt({ die, group, isKept, text: die ? dieText(die) : '' }, size, window);
    return die && !die.color
      ? lines.map((line) => (isKept ? theme.heading : theme.plain)(unstyled(line)))
      : lines;
  };
  const dice = range(ALL_PLACES.length / perRow).flatMap((row) =>
    beside(range(perRow, row * perRow).map(art)),
  );
  const verdict = hand.dice.length > 0 ? verdictOn(hand.dice, arrangement) : news;
  const coach = coachSentences(controls);
  return {
    lines: [
      ...dice.map((line) => ' '.repeat(margin) + line),
      (arrangement.made ? theme.good : theme.plain)(verdict),
      ...(coach.length > 0
        ? wrap(coach.join(' '), width).map(theme.heading)
        : [theme.muted(diceHint(controls))]),
    ],
    spoken: [
      `Dice: ${hand.dice.map((die) => spokenDie(die, phase)).join(', ') || 'none yet'}`,
      verdict,
      diceHint(controls),
      ...coach,
    ],
    placeAt: ({ x, y }) =>
      x < margin || x >= margin + perRow * size.width
        ? Infinity
        : Math.floor(y / size.height) * perRow + Math.floor((x - margin) / size.width),
  };
}

function correctionEntry(
  { card, chosen, digits }: PadControls,
  view: PadView,
  { theme, isTouch }: Window,
): Entry {
  const { name } = at(card.players, chosen.seat);
  const hint = isTouch
    ? 'Tap a score on the card to choose it'
    : card.isEnding
      ? ''
      : 'a adds a player, x lets this one leave';
  const { turn } = chosen;
  const was = turn && `Round ${turn.round}, phase ${turn.phase}: ${turn.score || 'a miss'}.`;
  const line = was ? `${was} Change to: ${digits}` : 'No turn yet.';
  return {
    title: `Correct: ${name}`,
    lines: [theme.heading(line) + (was ? theme.cursor(' ') : ''), view.news ?? theme.muted(hint)],
    spoken: [`${name}: ${line}`, view.news ?? ''],
  };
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
  if (mode === 'correct') return correctionEntry(controls, view, window);
  const news = newsOf(view);
  if (card.toMove === undefined) {
    const result = wrapWithin(outcome(card.players), width, 2).map((line) => theme.good(center(line, width)));
    return {
      title: 'Game over',
      lines: [...result, theme.muted(center(news, width)), theme.heading(center(closing, width))],
      spoken: [news, outcome(card.players), closing],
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
  const prompt = `${theme.heading(`${shortName(name, 16)}'s score:`)} ${theme.strong(digits)}${theme.cursor(' ')} ${theme.muted(digits ? '' : '0 for a miss')}`;
  return {
    title,
    lines: [...(mode ? [prompt] : []), theme.muted(stakes(card)), news],
    spoken: [...told, digits && `Score: ${digits}`],
  };
}
