import { range } from '../base/arrays';
import { checkDistinct, checkName, nameKey } from '../base/names';
import { Refusal } from '../base/refusal';
import { listed, quoted } from '../base/words';
import type { ChosenOptions, Game } from '../games/game';
import type { Seat } from '../games/view';

/** A seat before the CPUs have been given their names. */
export type SeatPlan = Partial<Seat> & {
  /** At a host's table that waits for players: the one friend who may take it. */
  readonly keptFor?: { readonly name: string; readonly holder?: string; readonly hasDeclined?: boolean };
};

/** What a game is set up with. */
export type Setup = {
  readonly game: string;
  readonly seats: readonly SeatPlan[];
  readonly chosen: ChosenOptions;
  /** How many games of this variant the player has had, so that the start can go round. */
  readonly gamesBefore?: number;
};

export const peopleAmong = (seats: readonly SeatPlan[]) => seats.filter(({ cpu }) => !cpu).length;

export const DEFAULT_NAME = 'Player';

export const standardSeats = (game: Game, chosen: ChosenOptions = {}): SeatPlan[] => [
  { name: DEFAULT_NAME },
  ...(game.cpusFor?.(chosen) ?? game.standardCpus).map((cpu) => ({ cpu })),
];

export function cpuOf(game: Game, kind: string) {
  const cpu = game.cpus.find((candidate) => candidate.kind === kind);
  if (cpu) return cpu;
  const kinds = game.cpus.map((other) => `cpu:${other.kind}`);
  throw new Refusal(`${game.title} has no CPU called ${quoted(kind)}: choose ${listed(kinds, 'or')}.`);
}

/** Checks a table's seats, and numbers the CPUs that have no name yet. */
export function seatPlayers(game: Game, plans: readonly SeatPlan[]): Seat[] {
  const { min, max } = game.seatLimits;
  if (plans.length < min || plans.length > max) {
    throw new Refusal(`${game.title} is for ${min} to ${max} players, not ${plans.length}.`);
  }
  // A person may go by what would have been a CPU's name.
  const taken = plans.map(({ name = '' }) => nameKey(name));
  const cpuNames = range(2 * max, 1).flatMap((number) =>
    taken.includes(`cpu${number}`) ? [] : `CPU${number}`,
  );
  const seats = plans.map((plan) => {
    if (plan.cpu !== undefined) cpuOf(game, plan.cpu);
    const { name = (plan.cpu && cpuNames.shift()) || '', keptFor: _, ...holding } = plan;
    return { name: checkName(name), ...holding };
  });
  checkDistinct(seats.map(({ name }) => name));
  return seats;
}

/** Reads `Ann,cpu:easy`. */
export const parsePlayers = (list: string): SeatPlan[] =>
  list.split(',').map((name) => {
    const kind = /^ *cpu: *(.*?) *$/is.exec(name)?.[1];
    return kind === undefined ? { name } : { cpu: kind.toLowerCase() };
  });
