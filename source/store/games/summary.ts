import * as z from 'zod/mini';
import { at, indexesWhere } from '../../base/arrays';
import { unlessRefused } from '../../base/refusal';
import { isLeaving } from '../../games/leaving';
import { gameNamed } from '../../games/registry';
import type { GameView, Left, Seat } from '../../games/view';
import { isRatedGame, type Placing, placingOf } from '../../match/rating';
import { dailyDateOf, type GameRecord, replayRecord } from '../../match/record';
import { storedName } from '../preferences';

export const resultSchema = z.strictObject({
  finished: z.boolean(),
  round: z.int(),
  /** Only a host's unfinished games have this. */
  toMove: z.optional(z.int()),
  /** Only a scorepad has this, as its players are not its seats. */
  people: z.optional(z.array(z.strictObject({ name: storedName, hasLeft: z.optional(z.boolean()) }))),
  scores: z.array(z.int()),
  winners: z.array(z.int()),
  attempts: z.array(z.readonly(z.array(z.readonly(z.tuple([z.int(), z.int()]))))),
});

/** How a game stands. A record carries it, so that listing many needs no replays. */
export type Result = z.infer<typeof resultSchema>;

export const resultOf = (record: GameRecord, view: GameView): Result => ({
  finished: view.toMove === undefined,
  round: view.round,
  ...(record.hosting && { toMove: view.toMove }),
  ...(gameNamed(record.game).isScorepad && {
    people: view.players.map(({ name, left }) => ({ name, hasLeft: left && true })),
  }),
  scores: view.players.map(({ score }) => score),
  winners: [...view.winners],
  attempts: view.players.map((_, seat) => gameNamed(record.game).attempts(view, seat)),
});

export type Summary = {
  readonly id: string;
  readonly moveCount: number;
  /** Those whose scores it has. They are the seats, unless one person kept the score for others. */
  readonly players: readonly Seat[];
  /** The date, if this is a daily game. */
  readonly daily?: string;
  /** A rated game has this once it is over, and its winners are the ones that count. */
  readonly placing?: Placing;
  /** The seats that have resigned or stayed away, if any have. */
  readonly left?: readonly number[];
  /** What ended the game before its end, if anything did. */
  readonly cutShortBy?: Left;
  readonly variant?: string;
  readonly target?: number;
  /** By seat, on how many choices the coach was heard. A record that does not say has none of this. */
  readonly advisedCounts?: readonly number[];
} & Omit<Result, 'people'> &
  Pick<GameRecord, 'game' | 'playedAt' | 'seedChosen' | 'seats' | 'coached' | 'hosting'>;

/** A file among the records that cannot be opened. */
export type Fault = { readonly id: string; readonly cause: string };

export const isFault = (found: Summary | Fault): found is Fault => 'cause' in found;

export type Listing = { readonly games: readonly Summary[]; readonly faults: readonly Fault[] };

/** For a record from before results said whose move it is. */
const moverIn = (record: GameRecord) => unlessRefused(() => replayRecord(record).running.view.toMove);

export function summarize(id: string, record: GameRecord, { people, ...result }: Result): Summary {
  const { game, playedAt, seedChosen, seats, coached, hosting, moves } = record;
  const left = people
    ? indexesWhere(people, ({ hasLeft }) => hasLeft === true)
    : moves.filter(isLeaving).map(({ seat }) => seat);
  const last = moves.at(-1);
  const placing = result.finished && isRatedGame(record) && placingOf(record, result.scores);
  return {
    id,
    moveCount: record.moves.length,
    game,
    playedAt,
    seedChosen,
    seats,
    players: people?.map(({ name }) => ({ name })) ?? seats,
    coached,
    hosting,
    daily: dailyDateOf(record),
    variant: gameNamed(game).variantOf?.(record.options),
    target: gameNamed(game).targetOf?.(record.options),
    advisedCounts:
      record.advised &&
      seats.map((_, seat) => record.advised?.filter((place) => moves[place]?.seat === seat).length ?? 0),
    ...(left.length > 0 && { left }),
    ...(result.finished && last && isLeaving(last) && { cutShortBy: last.type }),
    ...(result.finished && people?.length === left.length + 1 && left.length > 0 && { cutShortBy: 'early' }),
    ...result,
    ...(placing && { placing, winners: [...placing.winners] }),
    ...(hosting && !result.finished && result.toMove === undefined && { toMove: moverIn(record) }),
  };
}

export const scoreLine = (
  { players, scores }: Summary,
  nameOf = ({ name }: Seat) => name,
  first: readonly number[] = [],
) =>
  [...new Set([...first, ...players.keys()])]
    .map((seat) => `${nameOf(at(players, seat))} ${scores[seat]}`)
    .join(', ');
