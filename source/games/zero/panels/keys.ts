import { type Binding, DIGITS, SIDEWAYS, stepOf, UP_DOWN } from '../../../kit/input/bindings';
import { COACH_KEY } from '../../panels/coaching';
import { specialNamed } from '../specials/registry';
import type { ZeroControls } from './controls';

const MAX_TYPED = 7;

const isOnTheBoard = ({ isMine, isChoosing }: ZeroControls) => isMine && !isChoosing;

function enterLabel({ aim, isChoosing, awaitsChoice, offersMove, coach }: ZeroControls): string | undefined {
  if (awaitsChoice) return undefined;
  if (isChoosing) return 'choose';
  // A narrow footer has room for one action, which should be the one that the coach advises.
  if (!aim) return offersMove && coach.outlook?.move.type !== 'special' ? 'capture' : undefined;
  const { aims, title } = specialNamed(aim.special);
  if (aim.points.length < aims.length - 1) return `set the ${aims[aim.points.length]}`;
  return offersMove ? `use ${title}` : undefined;
}

export const ZERO_KEYS: Binding<ZeroControls>[] = [
  {
    keys: ['enter'],
    label: enterLabel,
    buttons: ({ aim }) => (aim ? undefined : {}),
    about: 'Capture the space at the cursor, or choose and aim a special',
    when: ({ isMine }) => isMine,
    run: ({ isChoosing, confirm }) => isChoosing || confirm(),
  },
  {
    keys: ['s'],
    label: ({ offersSpecials }) => (offersSpecials ? 'special' : undefined),
    about: 'Open the specials, before your first pick',
    when: (controls) => isOnTheBoard(controls) && !controls.aim,
    run: ({ openSpecials }) => openSpecials(),
  },
  {
    keys: ['a'],
    label: ({ coach }) => (coach.isOn ? 'advice' : undefined),
    about: "Move the cursor to the coach's pick, or aim its special. It is not played yet",
    when: ({ coach, isMine }) => isMine && coach.isAvailable,
    run: ({ takeAdvice }) => takeAdvice(),
  },
  {
    keys: ['esc', 's'],
    label: 'cancel',
    about: 'Cancel what you typed, or the special, which is then not spent',
    when: ({ aim, isChoosing, typed }) => Boolean(aim || isChoosing || typed),
    run: ({ cancel }) => cancel(),
  },
  {
    keys: [...SIDEWAYS, ...UP_DOWN],
    shown: 'arrows',
    label: 'move',
    about: 'Move the cursor. It passes over captured spaces, unless you are aiming',
    when: ({ hasCursor }) => hasCursor,
    run({ step, isChoosing }, key) {
      if (!isChoosing) step(SIDEWAYS.includes(key) ? [0, stepOf(key)] : [stepOf(key), 0]);
    },
  },
  COACH_KEY,
  {
    keys: [...DIGITS, ',', 'space', '.'],
    shown: '0-9',
    label: 'row,column',
    about: 'Type a row, a comma and a column, then Enter',
    when: isOnTheBoard,
    run({ typed, type }, key) {
      const isDigit = DIGITS.includes(key);
      if (typed.length < MAX_TYPED && (isDigit || /^\d+$/.test(typed))) type(typed + (isDigit ? key : ','));
    },
  },
  {
    keys: ['backspace'],
    about: 'Erase what you typed',
    when: ({ typed }) => typed !== '',
    run: ({ typed, type }) => type(typed.slice(0, -1)),
  },
  {
    keys: ['1', '2', '3'],
    about: 'Among the specials: choose the one at that place',
    when: ({ isChoosing }) => isChoosing === true,
  },
];
