import type { SeatPlan } from '../match/seats';

/** The games that the same players have finished in a row at one table. */
export type Series = {
  readonly lineUp: string;
  readonly games: number;
  /** A player is in here once for each win. */
  readonly winners: readonly string[];
  /** The id of the latest of them, which must not count again when its table is reopened. */
  readonly latest?: string;
};

export const NO_SERIES: Series = { lineUp: '', games: 0, winners: [] };

const playerIn = ({ holder, name, cpu }: SeatPlan) => holder ?? `${name} ${cpu}`;

/** A series goes on while the same players sit, in any order. */
export function seriesFor(seats: readonly SeatPlan[], last: Series): Series {
  const lineUp = JSON.stringify(seats.map(playerIn).sort());
  return lineUp === last.lineUp ? last : { ...NO_SERIES, lineUp };
}

export const seriesAfter = (series: Series, id: string, winners: readonly SeatPlan[]): Series =>
  id === series.latest
    ? series
    : {
        ...series,
        games: series.games + 1,
        winners: [...series.winners, ...winners.map(playerIn)],
        latest: id,
      };

/** Without its latest game, which has so many winners and is to go on after all. */
export const seriesBefore = (series: Series, winnerCount: number): Series => ({
  ...series,
  games: series.games - 1,
  winners: series.winners.slice(0, series.winners.length - winnerCount),
  latest: undefined,
});

export const winsOf = ({ winners }: Series, seat: SeatPlan) =>
  winners.filter((winner) => winner === playerIn(seat)).length;
