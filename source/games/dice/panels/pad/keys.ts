import { Refusal } from '../../../../base/refusal';
import { plural } from '../../../../base/words';
import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../../kit/input/bindings';
import { ALL_PLACES, COLORS, diceAt, parseHand } from '../../die';
import { COLOR_PHASE } from '../../phases';
import { arrange } from '../../scoring';
import type { PadControls } from './controls';
import { withColor, withFace, withoutPlace, withRerolled } from './hand';

const MAX_DIGITS = 3;

const inMode =
  (...modes: PadControls['mode'][]) =>
  ({ mode }: PadControls) =>
    modes.includes(mode);

/** A finger has the number pad on the screen. With a screen reader, its keys are buttons. */
const padButtons =
  (labels: Readonly<Record<string, string>>) =>
  ({ screenReader }: PadControls) =>
    screenReader ? labels : {};

const DIGIT_LABELS = Object.fromEntries(DIGITS.map((digit) => [digit, digit]));

function writeScore({ mode, digits, chosen, play, change }: PadControls) {
  if (mode === 'correct' && !chosen.turn) throw new Refusal('They have had no turn yet.');
  if (digits === '') throw new Refusal('Give the score first, or 0 for a miss.');
  const score = Number(digits);
  // If it is refused, the next try starts afresh.
  change({ digits: '' });
  return play(
    mode === 'correct' ? { type: 'correct', line: chosen.turn?.line ?? 0, score } : { type: 'enter', score },
  );
}

function writeDice({ handText, phase, play }: PadControls) {
  const dice = parseHand(handText, phase);
  if (dice.length < ALL_PLACES.length && !arrange(dice, phase).made)
    throw new Refusal(`That is only ${plural(dice.length, 'die', 'dice')}. A miss needs all ten.`);
  return play({ type: 'enterDice', dice: handText });
}

function diceLabel({ hand, phase, isWhole }: PadControls) {
  const { made, score } = arrange(hand.dice, phase);
  return made ? `write ${score}` : isWhole ? 'write a miss' : undefined;
}

const typeDie =
  (next: (controls: PadControls, key: string) => PadControls['hand']) =>
  (controls: PadControls, key: string) =>
    controls.isRerolling
      ? controls.reroll(withRerolled(controls.hand, key))
      : controls.change({ hand: next(controls, key) });

export const PAD_KEYS: Binding<PadControls>[] = [
  {
    keys: DIGITS,
    shown: '0-9',
    label: 'score',
    buttons: padButtons(DIGIT_LABELS),
    about: "Type the turn's score, or 0 for a miss",
    when: inMode('score', 'correct'),
    run: ({ digits, change }, key) => change({ digits: String(Number(digits + key)).slice(0, MAX_DIGITS) }),
  },
  {
    keys: ['enter'],
    label: 'write it',
    buttons: padButtons({ enter: 'write it' }),
    about: 'Write the score',
    when: inMode('score', 'correct'),
    run: writeScore,
  },
  {
    keys: ['enter'],
    label: 'type the new dice',
    about: 'Once the rerolled dice are out: type the new ones',
    when: ({ isRerolling }) => isRerolling === true,
    run: ({ change }) => change({ isRerolling: false }),
  },
  {
    keys: [...DIGITS, 'w'],
    shown: '1-10 w',
    label: ({ isWhole, isRerolling }) => (isWhole && !isRerolling ? undefined : 'face'),
    buttons: padButtons({ ...DIGIT_LABELS, 0: '10', w: 'wild' }),
    about: 'With the dice: type a face. 0 is 10 too',
    when: inMode('dice'),
    run: typeDie(({ hand, isTouch }, key) => withFace(hand, key, !isTouch)),
  },
  {
    keys: ['o', 'r', 'b', 'g'],
    shown: 'o r b g',
    label: ({ isWhole, isRerolling }) => (isWhole && !isRerolling ? undefined : 'color'),
    buttons: padButtons(Object.fromEntries(COLORS.map((color) => [color.charAt(0), color]))),
    about: 'In phase 8: give this color to the faces that have none yet',
    when: ({ mode, phase }) => mode === 'dice' && phase === COLOR_PHASE,
    run: typeDie(({ hand }, key) => withColor(hand, key)),
  },
  {
    keys: ['enter'],
    label: diceLabel,
    about: 'Write what the dice score',
    when: inMode('dice'),
    run: writeDice,
  },
  {
    keys: ['a'],
    label: 'keep those',
    about: 'Take out the dice that the coach would reroll',
    when: ({ ask, mode }) => mode === 'dice' && ask !== undefined,
    async run({ ask, hand, reroll }) {
      const places = (await ask?.())?.best[0]?.places ?? ALL_PLACES;
      if (places.length === ALL_PLACES.length) throw new Refusal('The coach would score these.');
      reroll({ dice: diceAt(hand.dice, places) });
    },
  },
  {
    keys: ['c'],
    label: ({ isCoachOn, rollsLeft }) => (isCoachOn ? `${plural(3 - rollsLeft, 'roll')} left` : 'coach'),
    about: 'Ask the coach, and then switch between one and two rolls left',
    when: ({ mode, isWhole }) => mode === 'dice' && isWhole,
    run: ({ isCoachOn, rollsLeft, change }) =>
      change({ isCoachOn: true, rollsLeft: isCoachOn ? 3 - rollsLeft : rollsLeft }),
  },
  {
    keys: ['x'],
    label: 'reroll',
    buttons: padButtons({ x: 'reroll' }),
    about: 'Take dice out by their faces, so that only the new ones need typing',
    when: ({ mode, isWhole, isRerolling }) => mode === 'dice' && isWhole && !isRerolling,
    run: ({ change }) => change({ isRerolling: true }),
  },
  {
    keys: ['space', ','],
    about: 'Part a 1 from the next die',
    when: inMode('dice'),
    run: ({ hand, change }) => change({ hand: { dice: hand.dice } }),
  },
  {
    keys: ['backspace', 'delete'],
    buttons: padButtons({ backspace: 'delete' }),
    about: 'Take back the last digit or die',
    when: inMode('score', 'dice', 'correct'),
    run: ({ digits, hand, change }) => change({ digits: digits.slice(0, -1), hand: withoutPlace(hand, -1) }),
  },
  {
    keys: ['d'],
    label: ({ mode }) => (mode === 'dice' ? 'by score' : 'by dice'),
    about: 'Switch between entering scores and entering dice',
    when: inMode('score', 'dice'),
    run: ({ switchEntry }) => switchEntry(),
  },
  {
    keys: SIDEWAYS,
    shown: '←→',
    label: 'turn',
    buttons: { left: '‹ turn', right: 'turn ›' },
    about: "On the card: choose one of the player's turns, misses too",
    when: inMode('correct'),
    run: ({ chosen }, key) => chosen.byTurn(stepOf(key)),
  },
  {
    keys: UP_DOWN,
    shown: '↑↓',
    label: 'player',
    buttons: { down: 'next player' },
    about: 'On the card: choose a player',
    when: ({ mode, card }) => mode === 'correct' && card.players.length > 1,
    run: ({ chosen }, key) => chosen.byPlayer(stepOf(key)),
  },
  {
    keys: ['a'],
    label: 'add player',
    about: 'On the card: add someone who joins late',
    when: ({ mode, card }) => mode === 'correct' && !card.isEnding && card.toMove !== undefined,
    run: ({ askName }) => askName(),
  },
  {
    keys: ['x'],
    label: 'drops out',
    about: 'On the card: the chosen player leaves early',
    when: ({ mode, card, chosen }) =>
      mode === 'correct' &&
      card.players.length > 1 &&
      card.toMove !== undefined &&
      !card.out.includes(chosen.seat),
    run: ({ chosen, play }) => play({ type: 'leave', player: chosen.seat }),
  },
  {
    keys: ['tab'],
    label: ({ showsCard, isKeeper }) => (showsCard ? 'totals' : isKeeper ? 'correct' : 'card'),
    isLasting: true,
    about: 'Flip between the totals and the card, where scores are corrected and people join or leave',
    run: ({ flip }) => flip(),
  },
];
