import type { LessonStep } from '../../panels/game-screen';
import { diceAt, faceText } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';

type Step = LessonStep<DiceMove>;

/** After one roll: the faces to keep, each with its words, and then the move that ends the choice. */
type Choice = {
  readonly keeps: readonly (readonly [faces: string, text: string])[];
  readonly ending: 'roll' | 'score';
  readonly text: string;
};

/** The lesson's choices, by the number of rolls so far. */
const CHOICES: Record<number, Choice> = {
  1: {
    keeps: [
      ['6 6 6', 'A set is dice of one number. You have three 6s: press 6 to keep them all.'],
      ['8 8', 'Kept dice turn solid. The two 8s are a start on the second set: press 8.'],
    ],
    ending: 'roll',
    text: 'You get three rolls a turn. Press Enter to reroll the other five.',
  },
  2: {
    keeps: [
      ['6 6 6 8 8', 'You need the 6s and the 8s. Press 6 or 8 until they are kept again.'],
      ['W', 'W is wild: it stands for any number, so it can be your third 8. Press w to keep it.'],
    ],
    ending: 'score',
    text: 'The phase is made. It scores the sum of its dice, with wilds as 0. Press s to score 34.',
  },
  3: {
    keeps: [
      ['10 10 10', 'High dice score most, and here is a set of 10s. Their key is 0: press it.'],
      ['5 6 7', 'A run is numbers in a row. Press 5, 6 and 7 to keep one of each.'],
    ],
    ending: 'roll',
    text: 'A 4 or a wild would finish the run. Press Enter to reroll the low dice.',
  },
  4: {
    keeps: [],
    ending: 'score',
    text: 'A 4! High scores add up to a bonus, for 221 points in phases 1 to 5. Press s to score 52.',
  },
};

const BEFORE_TURNS = [
  'You make ten phases in order, and the highest total wins. Phase 1 is two sets of 3. Press Enter to roll.',
  'A miss would score nothing, and you would try again. Phase 2 is a set of 3 and a run of 4. Press Enter.',
];

const LAST: Step = {
  text: 'That is the game: eight more phases like these. In play, c calls a coach.',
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
    const text = BEFORE_TURNS[turns.length];
    return text ? { text, allows: () => true } : LAST;
  }
  const faces = diceAt(dice, kept).map(faceText);
  const wanted = choice.keeps.flatMap(([some]) => some.split(' '));
  const missing = choice.keeps.find(([some]) => !without(faces, some.split(' ')));
  const extra = choice.ending === 'roll' ? without(faces, wanted)?.[0] : undefined;
  if (missing) return { text: missing[1], allows: ({ type }) => type === 'keep' };
  if (extra)
    return {
      text: `The ${extra} is no help here. Press its key until it is released.`,
      allows: ({ type }) => type === 'keep',
    };
  return { text: choice.text, allows: ({ type }) => type === 'keep' || type === choice.ending };
}
