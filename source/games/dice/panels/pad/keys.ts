import { at } from '../../../../base/arrays';
import { Refusal } from '../../../../base/refusal';
import { plural } from '../../../../base/words';
import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../../kit/input/bindings';
import { ALL_PLACES, COLORS, parseHand, ROLLS_A_TURN } from '../../die';
import { MAX_PEOPLE } from '../../pad/moves';
import { COLOR_PHASE } from '../../phases';
import { arrange } from '../../scoring';
import type { PadControls } from './controls';
import { withColor, withFace, withoutSlot, withRerolled } from './hand';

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

function write({ mode, chosen, play, amend }: PadControls, score: number) {
  if (mode !== 'correct') return play({ type: 'enter', score });
  if (!chosen.turn) throw new Refusal('They have had no turn yet.');
  return amend({ type: 'correct', line: chosen.turn.line, score });
}

function writeScore(controls: PadControls) {
  const { digits, change } = controls;
  if (digits === '') throw new Refusal('Give the score first, or 0 for a miss.');
  // If it is refused, the next try starts afresh.
  change({ digits: '' });
  return write(controls, Number(digits));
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

/** During a reroll, a key takes a die out. A finger taps those out, so its keys always put one in. */
const typeDie =
  (next: (controls: PadControls, key: string) => PadControls['hand']) =>
  (controls: PadControls, key: string) =>
    controls.change(
      controls.isRerolling && !controls.byFinger
        ? { hand: withRerolled(controls.hand, key) }
        : { hand: next(controls, key), isRerolling: false },
    );

/** A finger that is correcting a score has no room for these. */
const mayChangePlayers = ({ mode, byFinger }: PadControls) =>
  mode === 'card' || (mode === 'correct' && !byFinger);

const nextRoll = ({ roll }: PadControls) => (roll % ROLLS_A_TURN) + 1;

export const seatKey = (seat: number) => String(seat + 1);

function pickPlayer({ candidates, purpose, amend, askName }: PadControls, key: string) {
  const seat = candidates.find((candidate) => seatKey(candidate) === key);
  if (seat === undefined) throw new Refusal('Nobody who could has that number.');
  return purpose === 'leave' ? amend({ type: 'leave', player: seat }) : askName(seat);
}

export const PAD_KEYS: Binding<PadControls>[] = [
  {
    keys: DIGITS,
    shown: '0-9',
    label: ({ mode }) => (mode === 'correct' ? 'correct' : 'score'),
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
    label: ({ isWhole }) => (isWhole ? 'no reroll' : 'type the new dice'),
    buttons: ({ isWhole, byFinger }) => (byFinger && !isWhole ? {} : undefined),
    about: 'Once the rerolled dice are out: type the new ones',
    when: ({ mode, isRerolling }) => mode === 'dice' && isRerolling === true,
    run: ({ change, isWhole, roll }) => change({ isRerolling: false, roll: isWhole ? roll - 1 : roll }),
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
    keys: ['m'],
    label: 'miss',
    about: 'Write a miss',
    when: ({ mode, hand }) =>
      mode === 'score' || mode === 'correct' || (mode === 'dice' && hand.dice.length === 0),
    run: (controls) => write(controls, 0),
  },
  {
    keys: ['a'],
    label: 'keep those',
    about: 'Take out the dice that the coach would reroll',
    when: ({ ask, mode }) => mode === 'dice' && ask !== undefined,
    async run({ ask, hand, roll, change }) {
      const places = (await ask?.())?.best[0]?.places ?? ALL_PLACES;
      if (places.length === ALL_PLACES.length) throw new Refusal('The coach would score these.');
      change({ hand: { dice: places.map((place) => at(hand.dice, place)) }, roll: roll + 1 });
    },
  },
  {
    keys: ['x'],
    label: 'reroll',
    about: 'Count a reroll, and take those dice out, so that only the new ones need typing',
    // A reroll that has been counted is not offered again until its dice are in.
    when: ({ mode, hand, roll, isWhole, rollsLeft, isRerolling }) =>
      mode === 'dice' && (isWhole || (roll === 1 && hand.dice.length > 0)) && rollsLeft > 0 && !isRerolling,
    run: ({ change, roll }) => change({ isRerolling: true, roll: roll + 1 }),
  },
  {
    keys: ['c'],
    label: ({ isCoachOn }) => (isCoachOn ? 'coach off' : 'coach'),
    about: 'Ask the coach about these dice',
    when: ({ mode, isWhole, rollsLeft, isRerolling }) =>
      mode === 'dice' && isWhole && rollsLeft > 0 && !isRerolling,
    run: ({ isCoachOn, change }) => change({ isCoachOn: !isCoachOn }),
  },
  {
    keys: ['n'],
    label: (controls) => `make it roll ${nextRoll(controls)}`,
    about: "Say which of the turn's rolls these dice are, if the count is wrong",
    when: ({ mode, isWhole, isCoachOn, rollsLeft, isRerolling }) =>
      mode === 'dice' && isWhole && (isCoachOn || rollsLeft === 0) && !isRerolling,
    run: (controls) => controls.change({ roll: nextRoll(controls) }),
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
    run: ({ mode, digits, hand, change }) =>
      change(
        mode === 'dice'
          ? { hand: withoutSlot(hand, hand.dice.at(-1)?.slot) }
          : { digits: digits.slice(0, -1) },
      ),
  },
  {
    keys: ['d'],
    label: ({ mode }) => (mode === 'dice' ? 'by score' : 'by dice'),
    buttons: ({ byFinger, hand }) => (byFinger && hand.dice.length === ALL_PLACES.length ? {} : undefined),
    about: 'Switch between entering scores and entering dice',
    when: inMode('score', 'dice'),
    run: ({ switchEntry }) => switchEntry(),
  },
  {
    keys: [...SIDEWAYS, ...UP_DOWN, 'enter'],
    shown: 'enter',
    label: 'correct a turn',
    buttons: padButtons({ enter: 'correct a turn' }),
    about: 'On the card: choose the latest turn, to correct it or to go on to another',
    when: inMode('card'),
    run: ({ chosen }) => chosen.pick(),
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
    when: (controls) =>
      mayChangePlayers(controls) && !controls.card.isEnding && controls.card.toMove !== undefined,
    run: ({ askName }) => askName(),
  },
  {
    keys: ['x'],
    label: 'drops out',
    about: 'On the card: someone leaves early. It asks who',
    when: (controls) =>
      mayChangePlayers(controls) && controls.card.players.length > 1 && controls.card.toMove !== undefined,
    run: ({ askWho }) => askWho('leave'),
  },
  {
    keys: ['n'],
    label: 'rename',
    about: "On the card: change someone's name",
    when: mayChangePlayers,
    run: ({ askWho }) => askWho('rename'),
  },
  {
    keys: DIGITS.slice(0, MAX_PEOPLE),
    shown: '1-8',
    label: 'who',
    buttons: ({ screenReader, candidates, card }) =>
      Object.fromEntries(
        screenReader
          ? candidates.map((seat) => [seatKey(seat), `${seat + 1} ${at(card.players, seat).name}`])
          : [],
      ),
    about: 'When asked who: choose by number',
    when: inMode('who'),
    run: pickPlayer,
  },
  {
    keys: ['esc'],
    label: 'cancel',
    about: 'When asked who: choose nobody',
    when: inMode('who'),
    run: ({ askWho }) => askWho(undefined),
  },
  {
    keys: ['%'],
    label: ({ showsCard, showsChances }) =>
      !showsCard ? undefined : showsChances ? 'hide chances' : 'who will win?',
    about: "Show or hide everyone's chance to win",
    when: (controls) =>
      controls.mayAskChances &&
      controls.mode !== 'who' &&
      !(controls.byFinger && controls.mode === 'correct'),
    run: ({ flipChances }) => flipChances(),
  },
  {
    keys: ['e'],
    label: 'redo',
    about: 'Bring back what was last undone',
    when: ({ mayRedo }) => mayRedo,
    run: ({ play }) => play({ type: 'redo' }),
  },
  {
    keys: ['tab'],
    label: ({ showsCard }) => (showsCard ? 'totals' : 'card'),
    isLasting: true,
    about: 'Flip between the totals and the whole card, where scores are corrected and people join or leave',
    run: ({ flip }) => flip(),
  },
];
