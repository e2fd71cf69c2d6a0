import { percent, plural } from './words';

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

/** `2026-03-14`, in UTC. */
export const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export function streakTo(date: string, finished: ReadonlySet<string | undefined>): number {
  let days = 0;
  while (finished.has(dateAt(Date.parse(date) - days * DAY_MS))) days++;
  return days;
}

/** In plain ASCII, so that it can be pasted anywhere. */
export function cardLines({ date, score, accuracy, streak, isHosted }: DailyCard): string[] {
  const bar = '#'.repeat(Math.round(accuracy * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return [
    `Tenfold daily ${date}${isHosted ? ' (hosted)' : ''}`,
    `Score     ${score}`,
    `Accuracy  ${percent(accuracy)} [${bar}]`,
    `Streak    ${plural(streak, 'day')}`,
  ];
}
