import { listed, plural } from '../../base/words';
import { termsOf } from '../../games/choices';
import { YOUR_MOVE } from '../../games/panels/game-screen';
import { gameNamed } from '../../games/registry';
import { fitsNotice } from '../../kit/frame';
import type { Offer } from '../../kit/input/prompts';
import { isCompact, type Size } from '../../kit/window';
import { PACES } from '../../match/terms';
import type { GameService, NextGame, SeatState, TableState } from '../../service/contract';
import { gameChoices } from '../setup/setup';
import {
  hasFriends,
  isAwaited,
  NEXT_GAME_KEY,
  needsPresence,
  OPTIONS_KEY,
  QUEUE_KEY,
  RECLAIM_KEY,
  REMATCH_KEY,
  STAND_IN_KEY,
} from './table-keys';

export const wayBackNote = (wayBack: string | undefined) => wayBack && `If you drop, return with: ${wayBack}`;

const names = (seats: readonly SeatState[]) => listed(seats.map(({ name = '' }) => name));

const sentenceAbout = (seats: readonly SeatState[], say: (who: string) => string) =>
  seats.length > 0 && say(names(seats));

const isWatching = ({ code, seats }: TableState) => code !== undefined && !seats.some(({ isMine }) => isMine);

/** Leads the header's status on a host. */
export function tableLabel(state: TableState): string | undefined {
  const ownName = state.company?.people.find(({ isMe }) => isMe)?.name;
  const place = state.queue.indexOf(ownName ?? '') + 1;
  if (place > 0) return `In the queue: ${place} of ${state.queue.length}`;
  if (isWatching(state)) return `Watching ${state.code}`;
  if (state.position?.daily) return `Daily ${state.position.daily}`;
  return isAwaited(state) ? YOUR_MOVE : state.code;
}

/** When the first of those who are away will be overdue. */
export function countdownEnd({ seats }: TableState): number | undefined {
  const times = seats.flatMap(({ overdueAt }) => overdueAt ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

function countdown(end: number | undefined, now: number, event = 'a CPU may stand in') {
  if (end === undefined) return false;
  const seconds = Math.max(0, Math.ceil((end - now) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} until ${event}.`;
}

/** Whether someone left while nobody else was here. No countdown runs then, so no CPU can take their seat. */
const isAwayWithoutCountdown = ({ isAway, isOverdue, overdueAt, hasStandIn }: SeatState) =>
  isAway && !isOverdue && overdueAt === undefined && !hasStandIn;

type Situation = {
  readonly wayBack?: string;
  readonly now: number;
  readonly offer: Offer;
  readonly isNewcomer: boolean;
};

function paceNotice({ paceChange, terms, allowed }: TableState, offer: Offer) {
  if (!paceChange) return false;
  const { askedBy, awaited, isMine } = paceChange;
  const wish = terms.pace === 'live' ? 'adjourn' : 'play live';
  if (isMine) return `You have asked to ${wish}, and wait for ${listed(awaited)}.`;
  const how = allowed.includes('changePace') ? ` ${offer(OPTIONS_KEY, 'agree')}` : '';
  return `${listed(askedBy)} would like to ${wish}.${how}`;
}

/** What an any-time table says to a player who is not to move. */
function waitNotice({ seats, position, allowed, staleDays = 0 }: TableState, offer: Offer) {
  const mover = seats[position?.view.toMove ?? -1];
  if (!mover || mover.isMine || !seats.some(({ isMine }) => isMine)) return false;
  if (allowed.includes('endGame'))
    return `No move for ${plural(staleDays, 'day')} or more. ${offer(OPTIONS_KEY, 'end the game')}`;
  const next = offer(NEXT_GAME_KEY, 'play your next move');
  const away = mover.isAway && `${mover.name} will move when they have time.`;
  return [away, next || (away && 'You can leave.')].filter(Boolean).join(' ');
}

/** All that is out of the ordinary during a game, most urgent first. */
export function tableNotice(state: TableState, { wayBack, now, isNewcomer, offer }: Situation, size: Size) {
  const { seats, position } = state;
  const away = needsPresence(state) ? seats.filter(({ isAway }) => isAway) : [];
  const [mine, others] = [seats.filter(({ isMine }) => isMine), seats.filter(({ isMine }) => !isMine)];
  const notices = [
    state.warning,
    isNewcomer &&
      isWatching(state) &&
      `You are watching: the game has begun. ${offer(QUEUE_KEY, 'queue for the next')}`.trim(),
    paceNotice(state, offer),
    !needsPresence(state) && waitNotice(state, offer),
    mine.some(({ hasStandIn }) => hasStandIn) &&
      `A CPU plays your seat for this turn. ${offer(RECLAIM_KEY, 'play the next')}`.trim(),
    mine.some(({ isOverdue }) => isOverdue) &&
      'You are keeping the table waiting: the others may bring in a CPU.',
    sentenceAbout(away, (who) => `Away: ${who}.`),
    countdown(countdownEnd(state), now),
    away.some(isAwayWithoutCountdown) && 'The game waits for them.',
    sentenceAbout(
      others.filter(({ hasStandIn }) => hasStandIn),
      (who) => `A CPU plays for ${who}.`,
    ),
    sentenceAbout(
      others.filter(({ isOverdue }) => isOverdue),
      (who) => offer(STAND_IN_KEY, `let a CPU play for ${who}`),
    ),
  ].filter(Boolean);
  // Whoever fills the last seat never sees the waiting table, which says this too.
  const rating = position?.view.round === 1 && hasFriends(state) && state.rating?.text;
  // It has to be on the screen that a dropped connection leaves behind, but a small window has no row to spare.
  const way = mine.length > 0 && (position?.view.round === 1 || !isCompact(size)) && wayBackNote(wayBack);
  const sentences = (...rest: unknown[]) => [...notices, ...rest].filter(Boolean).join(' ');
  // The guest's line is shown only if all of it fits, as a code that is cut off would not work.
  return (
    ([sentences(rating, way), sentences(way)].find((text) => way && fitsNotice(text, size)) ??
      sentences(rating)) ||
    undefined
  );
}

/** A line for the family's own chat, while an any-time game waits for someone else. */
export function nudgeLine(state: TableState, service: GameService): string | undefined {
  const { seats, position, code, game, terms } = state;
  const mover = seats[position?.view.toMove ?? -1];
  if (!PACES[terms.pace].tellsOfTurns || !mover || mover.isMine || mover.cpu || isWatching(state))
    return undefined;
  const { link, ssh } = service.host?.invitationTo(code) ?? {};
  return `${mover.name}, it is your move in ${gameNamed(game).title}: ${link ?? ssh}`;
}

const hasSeries = ({ seats }: TableState) => seats.length > 1;

/** The wins by seat, from the second game on. */
export const seriesLabel = (state: TableState) =>
  hasSeries(state) && state.seriesLength > (state.stage === 'finished' ? 1 : 0)
    ? `Series ${state.seats.map(({ wins }) => wins).join('-')}`
    : undefined;

export function seriesSentence(state: TableState): string[] {
  const wins = state.seats
    .toSorted((one, other) => other.wins - one.wins)
    .map(({ name, wins }) => `${name} ${wins}`);
  return seriesLabel(state) ? [`Wins after ${plural(state.seriesLength, 'game')}: ${wins.join(', ')}.`] : [];
}

const namesOf = (seats: NextGame['seats']) => seats.flatMap(({ name }) => name ?? []);

function proposalText({ proposal, rating }: NextGame, service: GameService) {
  if (!proposal) return undefined;
  const { by, game, chosen } = proposal;
  const choices = gameChoices(service.choices(game), rating?.isRated);
  const usual = termsOf(choices, {});
  const terms = termsOf(choices, chosen).filter((term) => !usual.includes(term));
  return [`${by} proposes ${gameNamed(game).title}.`, ...terms].join(' ');
}

/** What the next game would be, who would play it, and who has agreed. */
export function nextGameNotice(state: TableState, service: GameService, now: number): string | undefined {
  const { next, position, code, warning } = state;
  if (!next || !code) return warning;
  const names = namesOf(next.seats);
  const cpuCount = next.seats.length - names.length;
  const isSameTable =
    next.seats.length === state.seats.length &&
    state.seats.every(({ name = '', cpu }) => cpu !== undefined || names.includes(name));
  const isSeatedNow = ({ name }: NextGame['seats'][number]) =>
    state.seats.some((seat) => !seat.cpu && seat.name === name);
  const agreed = namesOf(next.seats.filter((seat) => seat.hasAgreed && isSeatedNow(seat)));
  const isNew = !isSameTable || next.seats.some((seat) => seat.name && !isSeatedNow(seat));
  const left = state.queue.filter((name) => !names.includes(name));
  const notices = [
    warning,
    sentenceAbout(
      state.seats.filter(({ overdueAt }) => overdueAt !== undefined),
      (who) => `Away: ${who}. ${countdown(countdownEnd(state), now, 'their seat is free')}`,
    ),
    proposalText(next, service),
    (next.proposal || next.rating?.isRated !== position?.isRated) &&
      next.rating &&
      `Next game: ${next.rating.isRated ? 'rated' : 'not rated'}.`,
    agreed.length > 0 && `Agreed: ${agreed.join(', ')}.`,
    isNew &&
      names.length > 0 &&
      `Next: ${listed([...names, ...(cpuCount > 0 ? [plural(cpuCount, 'CPU')] : [])])}.`,
    left.length > 0 && `Still in the queue: ${left.join(', ')}.`,
  ];
  return notices.filter(Boolean).join(' ') || undefined;
}

/** The last line of a result. */
export function rematchLine(state: TableState, offer: Offer): string {
  const { next, allowed, position } = state;
  const hasSeat = !state.code || next?.seats.some(({ isMine }) => isMine);
  if (!hasSeat)
    return isWatching(state)
      ? 'The players may play again'
      : `You will watch the next game. ${offer(REMATCH_KEY, 'play it')}`;
  const isAway = (name?: string) =>
    state.seats.some((seat) => seat.name === name && seat.overdueAt !== undefined);
  if (!allowed.includes('rematch'))
    return `Waiting for ${listed(namesOf(next?.seats.filter(({ name, hasAgreed }) => !hasAgreed || isAway(name)) ?? []))}`;
  const question = next?.proposal
    ? `Play ${gameNamed(next.proposal.game).title}`
    : position?.daily
      ? 'Play an ordinary game'
      : 'Play again';
  return `${question}?`;
}
