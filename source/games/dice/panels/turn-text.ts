import { at } from '../../arrays';
import { plural } from '../../words';
import { type Die, WILD } from '../die';
import { diceAt, faceText } from '../notation';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import { phaseOf } from '../scorecard';
import { type Arrangement, arrange } from '../scoring';
import { type DiceView, playerInFocus } from '../view';

export const groupLetter = (group: number) => 'AB'.charAt(group);

/** The dice on the table, judged for the phase that they were rolled for. */
export function arrangementOnTable(view: DiceView): { phase: number; arrangement: Arrangement } {
  const phase = (!view.isKeeping && view.lastTurn?.phase) || phaseOf(playerInFocus(view));
  return { phase, arrangement: arrange(view.dice, phase) };
}

function groupsText(view: DiceView, phase: number, { groups }: Arrangement): string {
  const described = groups.map((places, group) => {
    const dice = diceAt(view.dice, places);
    const kind = phase === COLOR_PHASE ? dice[0]?.color : at(phaseNumbered(phase).groups, group).kind;
    return `${groupLetter(group)} ${kind} ${dice.map(faceText).join(' ')}`;
  });
  return described.join(', ');
}

export type TurnText = {
  readonly verdict: string;
  readonly tone: 'good' | 'bad' | 'plain';
  readonly detail: string;
};

/** The two lines under the dice: how they stand, then their groups or what comes next. */
export function turnText(view: DiceView, isMine: boolean): TurnText {
  const { name } = playerInFocus(view);
  const { phase, arrangement } = arrangementOnTable(view);
  const { made, score, short } = arrangement;
  if (view.isKeeping) {
    return made
      ? { verdict: `Made for ${score} points`, tone: 'good', detail: groupsText(view, phase, arrangement) }
      : {
          verdict: `Not made yet: ${plural(short, 'die', 'dice')} short`,
          tone: 'plain',
          detail: isMine ? 'Keep dice by number, then Enter rolls' : '',
        };
  }
  const detail = view.toMove === undefined ? '' : isMine ? `${name}: press Enter to roll` : `${name} to roll`;
  if (!view.lastTurn) {
    return {
      verdict: view.rollOff.length > 0 ? `${name} won the roll-off` : 'Ten phases to go',
      tone: 'plain',
      detail,
    };
  }
  const last = at(view.players, view.lastTurn.seat).name;
  return made
    ? { verdict: `${last} made phase ${phase} for ${score}`, tone: 'good', detail }
    : { verdict: `${last} missed phase ${phase}`, tone: 'bad', detail };
}

export const keyOf = (place: number) => String((place + 1) % 10);

export const spokenDie = (die: Die, place: number, isKept: boolean) =>
  `Die ${keyOf(place)}: ${die.color} ${die.face === WILD ? 'wild' : die.face}${isKept ? ', kept' : ''}`;
