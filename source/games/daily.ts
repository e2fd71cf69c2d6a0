import { localTime, percent, plural } from '../base/words';

/** A game that can be dealt alike to everyone on one date. It is played alone, and without the coach. */
export interface Daily<Options = unknown> {
  options(date: string): Options;
  dateOf(options: Options): string | undefined;
}

/** How a daily game went. It tells nothing of the deal, so that it can be shown to anyone. */
export type DailyCard = {
  readonly date: string;
  readonly score: number;
  /** The share of the choices that were right. */
  readonly accuracy: number;
  /** The days in a row with a finished game, up to this one. */
  readonly streak: number;
  /** A host deals a game of its own, so its scores do not compare with those made at home. */
  readonly isHosted: boolean;
};

const DAY_MS = 24 * 60 * 60 * 1000;
const BAR_WIDTH = 10;

/** The date in this computer's time zone, as in `2026-03-14`. */
export const dateAt = (time: number) => localTime(time).slice(0, 10);

export const dayBefore = (date: string) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** This does not add 24 hours, because a day on which the clocks change has 23 or 25. */
export const nextMidnight = (time: number) => new Date(time).setHours(24, 0, 0, 0);

export function nextGameText(now: number): string {
  const minutes = Math.ceil((nextMidnight(now) - now) / 60_000);
  const hours = minutes >= 60 ? `${plural(Math.floor(minutes / 60), 'hour')} ` : '';
  return `A new game comes in ${hours}${plural(minutes % 60, 'minute')}.`.replace(' 0 minutes', '');
}

export function streakTo(date: string, finished: ReadonlySet<string | undefined>): number {
  let days = 0;
  for (let day = date; finished.has(day); day = dayBefore(day)) days++;
  return days;
}

/** Writes the card in plain ASCII, so that it can be pasted anywhere. */
export function cardLines({ date, score, accuracy, streak, isHosted }: DailyCard): string[] {
  const bar = '#'.repeat(Math.round(accuracy * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return [
    `Tenfold daily ${date}${isHosted ? ' (hosted)' : ''}`,
    `Score     ${score}`,
    `Accuracy  ${percent(accuracy)} [${bar}]`,
    `Streak    ${plural(streak, 'day')}`,
  ];
}
