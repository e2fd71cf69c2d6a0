import { at } from '../../../base/arrays';
import { listed, plural } from '../../../base/words';
import { shortName } from '../../../kit/paint/text';
import { outcome } from '../../view';
import { ALL_PLACES, type Die, diceAt, faceText, sortedPlaces, WILD } from '../die';
import { COLOR_PHASE, phaseNumbered } from '../phases';
import { phaseOf } from '../scorecard';
import { type Arrangement, arrange } from '../scoring';
import type { Turn } from '../state';
import { type DiceView, playerInFocus } from '../view';

/** The dice on the table, judged and sorted for the phase that they were rolled for. */
export function arrangementOnTable(view: DiceView) {
  const phase = (!view.isKeeping && view.turns.at(-1)?.phase) || phaseOf(playerInFocus(view));
  return { phase, arrangement: arrange(view.dice, phase), sorted: sortedPlaces(view.dice, phase) };
}

export type OnTable = ReturnType<typeof arrangementOnTable>;

export const phaseTitle = (phase: number) => `Phase ${phase}: ${phaseNumbered(phase).description}`;

/** How the dice stand, while the player chooses. */
export function verdictOn(dice: readonly Die[], { made, score, short, groups }: Arrangement): string {
  if (!made) return `Not made yet: ${plural(short, 'die', 'dice')} short`;
  return `Made for ${score}: ${groups.map((places) => diceAt(dice, places).map(faceText).join(' ')).join(' + ')}`;
}

/** The likeliest next tap. */
export const touchHintOn = ({ made }: Arrangement) =>
  made ? 'Score it, or keep dice and reroll' : 'Tap the dice to keep, then reroll the rest';

/** The likeliest next key. Enter is named only while it would be taken. */
export function hintOn(
  view: DiceView,
  { phase, arrangement }: OnTable,
  isByFace: boolean,
  takesEnter: boolean,
): string {
  const free = ALL_PLACES.length - view.kept.length;
  if (free === 0) return 's scores';
  if (!takesEnter) return arrangement.made ? 's scores it' : '';
  const reroll = `Enter rerolls ${plural(free, 'die', 'dice')}`;
  if (arrangement.made) return `s scores it${view.kept.length > 0 ? `, ${reroll}` : ', or keep dice'}`;
  if (view.kept.length > 0) return reroll;
  if (!isByFace) return 'Keep a die by the digit under it';
  return phase === COLOR_PHASE ? 'Keep a color: o, r, b or g' : 'Type each face once (0 is 10)';
}

const nameOf = (view: DiceView, seat: number) => at(view.players, seat).name;

export const turnNews = (view: DiceView, { seat, phase, made, score, bonus }: Turn) =>
  made
    ? `${nameOf(view, seat)} made phase ${phase} for ${score}${bonus > 0 ? `, +${bonus} bonus!` : ''}`
    : `${nameOf(view, seat)} missed phase ${phase}`;

/** Says whose the dice are that a turn has left on the table, and how they add up. */
export function leftOverTitle(view: DiceView, { seat, phase, made, score }: Turn, width: number): string {
  const sums = arrangementOnTable(view).arrangement.groups.map((places) =>
    diceAt(view.dice, places).map(faceText).join(' '),
  );
  const rest = made ? `: ${sums.join(' + ')} = ${score}` : `'s miss in phase ${phase}`;
  return shortName(nameOf(view, seat), width - rest.length) + rest;
}

/** Sums up the turns before the latest one, back to a round ago. At instant speed nobody saw them. */
export function earlierTurns(view: DiceView): string {
  const told = view.turns
    .slice(-view.players.length, -1)
    .map(({ seat, made, score, bonus }) => `${nameOf(view, seat)} ${made ? `+${score + bonus}` : 'missed'}`);
  return told.length > 0 ? `Before: ${told.join(', ')}` : '';
}

/** Says what comes next between turns, in forms that go from the fullest wording to the shortest. */
export function promptsOn(view: DiceView, invites: boolean, closing: string, isTouch = false): string[] {
  if (view.toMove === undefined) return [`${outcome(view.players)} ${closing}`, closing];
  const player = playerInFocus(view);
  const opening = invites
    ? `${player.name}: ${isTouch ? 'your turn' : 'press Enter'} to roll`
    : `${player.name} to roll`;
  const { description } = phaseNumbered(phaseOf(player));
  const shortest = invites ? [`${isTouch ? 'Roll' : 'Enter rolls'} for ${description}`] : [opening];
  return [
    `${opening} for phase ${phaseOf(player)}, ${description}`,
    `${opening} for ${description}`,
    ...shortest,
  ];
}

export const positionKey = (place: number) => String((place + 1) % 10);

export const spokenDie = ({ face, color }: Die, phase: number) =>
  `${phase === COLOR_PHASE ? `${color} ` : ''}${face === WILD ? 'wild' : face}`;

export function spokenDice(
  view: DiceView,
  order: readonly number[],
  cursor: number,
  isByFace: boolean,
): string[] {
  const { phase, arrangement } = arrangementOnTable(view);
  const said = (place: number) => spokenDie(at(view.dice, place), phase);
  const kept = order.filter((place) => view.kept.includes(place));
  return [
    ...(isByFace
      ? [`Dice: ${order.map(said).join(', ')}`]
      : order.map((place) => `Die ${positionKey(place)}: ${said(place)}`)),
    kept.length > 0 ? `Keeping ${listed(kept.map(said))}` : 'Keeping nothing',
    `Cursor on die ${cursor + 1}: ${said(at(order, cursor))}`,
    `${verdictOn(view.dice, arrangement)}, ${plural(view.rollsLeft, 'roll')} left`,
  ];
}
