import { listed, plural } from '../../base/words';
import { termsOf } from '../../games/choices';
import { gameNamed } from '../../games/registry';
import type { GameService, NextGame, TableState } from '../../service/contract';
import { gameChoices } from '../setup/setup';
import { isWatching } from './table-text';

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
export function nextGameNotice(state: TableState, service: GameService): string | undefined {
  const { next, position, hosting } = state;
  if (!next || !hosting) return position?.warning;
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
    position?.warning,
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
export function rematchLine(state: TableState): string {
  const { next, allowed, position } = state;
  const hasSeat = !state.hosting || next?.seats.some(({ isMine }) => isMine);
  if (!hasSeat)
    return isWatching(state) ? 'The players may play again' : 'You will watch the next game. y: play it';
  if (!allowed.includes('rematch'))
    return `Waiting for ${listed(namesOf(next?.seats.filter(({ hasAgreed }) => !hasAgreed) ?? []))}`;
  const question = next?.proposal
    ? `Play ${gameNamed(next.proposal.game).title}`
    : position?.daily
      ? 'Play an ordinary game'
      : 'Play again';
  return `${question}? y: yes, n: no`;
}
