import type { SeatPlan } from '../match/seats';

/** The games that the same players have finished in a row at one table. */
export type Series = {
  readonly lineUp: string;
  readonly games: number;
  /** A player is in here once for each win. */
  readonly winners: readonly string[];
};

export const NO_SERIES: Series = { lineUp: '', games: 0, winners: [] };

const playerIn = ({ holder, name, cpu }: SeatPlan) => holder ?? `${name} ${cpu}`;

/** A series goes on while the same players sit, in any order. */
export function seriesFor(seats: readonly SeatPlan[], last: Series): Series {
  const lineUp = JSON.stringify(seats.map(playerIn).sort());
  return lineUp === last.lineUp ? last : { ...NO_SERIES, lineUp };
}

export const seriesAfter = (series: Series, winners: readonly SeatPlan[]): Series => ({
  ...series,
  games: series.games + 1,
  winners: [...series.winners, ...winners.map(playerIn)],
});

export const winsOf = ({ winners }: Series, seat: SeatPlan) =>
  winners.filter((winner) => winner === playerIn(seat)).length;
