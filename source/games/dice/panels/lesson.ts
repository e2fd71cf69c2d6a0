import type { LessonStep } from '../../panels/game-screen';
import { diceAt, faceText } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

type Step = LessonStep<DiceMove>;

/** What a step teaches, and then what to do by key and by touch. */
type Words = readonly [lesson: string, byKey: string, byTouch: string];

const worded = ([lesson, byKey, byTouch]: Words) => ({
  text: `${lesson} ${byKey}`,
  byTouch: `${lesson} ${byTouch}`,
});

/** After one roll: the faces to keep, each with its words, and then the move that ends the choice. */
type Choice = {
  readonly keeps: readonly (readonly [faces: string, ...Words])[];
  readonly ending: 'roll' | 'score';
  readonly words: Words;
};

/** The lesson's choices, by the number of rolls so far. */
const CHOICES: Record<number, Choice> = {
  1: {
    keeps: [
      [
        '6 6 6',
        'A set is dice of one number. You have three 6s:',
        'press 6 to keep them all.',
        'tap each to keep it.',
      ],
      ['8 8', 'Kept dice turn solid. The two 8s are a start on the second set:', 'press 8.', 'tap them.'],
    ],
    ending: 'roll',
    words: [
      'You get three rolls a turn.',
      'Press Enter to reroll the other five.',
      'Tap Reroll for the other five.',
    ],
  },
  2: {
    keeps: [
      [
        '6 6 6 8 8',
        'You need the 6s and the 8s.',
        'Press 6 or 8 until they are kept again.',
        'Tap them to keep them again.',
      ],
      [
        'W',
        'W is wild: it stands for any number, so it can be your third 8.',
        'Press w to keep it.',
        'Tap it.',
      ],
    ],
    ending: 'score',
    words: [
      'The phase is made. It scores the sum of its dice, with wilds as 0.',
      'Press s to score 34.',
      'Tap Score for 34.',
    ],
  },
  3: {
    keeps: [
      [
        '10 10 10',
        'High dice score most, and here is a set of 10s.',
        'Their key is 0: press it.',
        'Tap all three.',
      ],
      [
        '5 6 7',
        'A run is numbers in a row.',
        'Press 5, 6 and 7 to keep one of each.',
        'Tap one 5, one 6 and one 7.',
      ],
    ],
    ending: 'roll',
    words: ['A 4 or a wild would finish the run.', 'Press Enter to reroll the low dice.', 'Tap Reroll.'],
  },
  4: {
    keeps: [],
    ending: 'score',
    words: [
      'A 4! High scores add up to a bonus, for 221 points in phases 1 to 5.',
      'Press s to score 52.',
      'Tap Score for 52.',
    ],
  },
};

const BEFORE_TURNS: readonly Words[] = [
  [
    'You make ten phases in order, and the highest total wins. Phase 1 is two sets of 3.',
    'Press Enter to roll.',
    'Tap Roll.',
  ],
  [
    'A miss would score nothing, and you would try again. Phase 2 is a set of 3 and a run of 4.',
    'Press Enter.',
    'Tap Roll.',
  ],
];

const LAST: Step = {
  ...worded([
    'That is the game: eight more phases like these. In play,',
    'c calls a coach.',
    'you can ask a coach.',
  ]),
  isLast: true,
};

/** The faces that are left when `some` have been taken away, or undefined if they are not all there. */
function without(faces: readonly string[], some: readonly string[]): string[] | undefined {
  const left = [...faces];
  const hasAll = some.every((face) => left.includes(face) && left.splice(left.indexOf(face), 1));
  return hasAll ? left : undefined;
}

export function diceLessonStep({ isKeeping, turns, draws, dice, kept }: DiceView): Step {
  const choice = isKeeping ? CHOICES[draws] : undefined;
  if (!choice) {
    const words = BEFORE_TURNS[turns.length];
    return words ? { ...worded(words), allows: () => true } : LAST;
  }
  const faces = diceAt(dice, kept).map(faceText);
  const wanted = choice.keeps.flatMap(([some]) => some.split(' '));
  const missing = choice.keeps.find(([some]) => !without(faces, some.split(' ')));
  const extra = choice.ending === 'roll' ? without(faces, wanted)?.[0] : undefined;
  const onlyKeeps = ({ type }: DiceMove) => type === 'keep';
  if (missing) {
    const [, ...words] = missing;
    return { ...worded(words), allows: onlyKeeps };
  }
  if (extra)
    return {
      ...worded([
        `The ${extra} is no help here.`,
        'Press its key until it is released.',
        'Tap it to release it.',
      ]),
      allows: onlyKeeps,
    };
  return { ...worded(choice.words), allows: (move) => onlyKeeps(move) || move.type === choice.ending };
}
