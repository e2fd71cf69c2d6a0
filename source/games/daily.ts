import { DAY_MS } from '../base/clock';
import { localTime, percent, plural } from '../base/words';
import { COSTS } from './coach';

/** A game that can be dealt alike to everyone on one date. It is played alone, and without the coach. */
export interface Daily<Options = unknown> {
  options(date: string): Options;
  dateOf(options: Options): string | undefined;
}

export type PhaseMark = {
  readonly phase: number;
  readonly tries: number;
  /** The points that the choices in it gave up, and a word for that. */
  readonly loss: number;
  readonly play: keyof typeof MARKS;
};

/** At the first try, and later. */
const MARKS = {
  good: { pictures: ['🟩', '🟢'], letters: 'Aa' },
  fair: { pictures: ['🟨', '🟡'], letters: 'Bb' },
  poor: { pictures: ['🟥', '🔴'], letters: 'Cc' },
};

export const playOf = (loss: number) =>
  loss < COSTS.mistake ? 'good' : loss < COSTS.blunder ? 'fair' : 'poor';

export const markOf = ({ play, tries }: PhaseMark, ascii: boolean) =>
  MARKS[play][ascii ? 'letters' : 'pictures'][Number(tries > 1)] ?? '';

/** How a daily game went. It tells nothing of the deal, so that it can be shown to anyone. */
export type DailyCard = {
  readonly date: string;
  readonly score: number;
  /** What best play made of the same dice. Luck can put a player above it. */
  readonly bestScore: number;
  readonly phases: readonly PhaseMark[];
  /** The share of the choices that were right. */
  readonly accuracy: number;
  /** The days in a row with a finished game, up to this one. */
  readonly streak: number;
  /** A host deals a game of its own, so its scores do not compare with those made at home. */
  readonly isHosted: boolean;
  /** That host's address, with no invitation in it. */
  readonly playAt?: string;
};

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

/** Short lines with no columns, which a chat app would not keep straight. The marks are the second. */
export function cardLines(card: DailyCard, ascii: boolean): string[] {
  const { date, score, bestScore, phases, accuracy, streak, isHosted, playAt } = card;
  return [
    `Tenfold daily ${date}${isHosted ? ' (hosted)' : ''}`,
    phases.map((phase) => markOf(phase, ascii)).join(ascii ? ' ' : ''),
    `Score ${score}, best play ${bestScore}`,
    `${percent(accuracy)} of choices right, ${streak}-day streak`,
    ...(playAt ? [`Play: ${playAt}`] : []),
  ];
}
