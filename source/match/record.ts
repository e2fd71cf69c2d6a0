import { letKeysIn } from '../base/clock';
import type { BoardFiles } from '../base/command';
import { Refusal } from '../base/refusal';
import { dateAt } from '../games/daily';
import { freshSeed, nextSeed } from '../games/random';
import { allGames, gameNamed } from '../games/registry';
import type { Seat, Step } from '../games/view';
import { type PlayedMove, RunningGame } from './running-game';
import { type Setup, seatPlayers } from './seats';
import type { Pace } from './terms';

/** What a record says of the host's table that it was played at. */
type Hosting = {
  readonly code: string;
  readonly isPrivate: boolean;
  readonly isRated?: boolean;
  /** A live game has none. */
  readonly pace?: 'any-time';
  /** The host's own time at the latest move. */
  readonly time?: number;
  /** The seats that a CPU played for absent people when someone last left the game. */
  readonly absent?: readonly number[];
  /** The seats whose last move was a stand-in's, but whose players were back before a rated game ended. */
  readonly returned?: readonly number[];
};

export const paceOf = ({ hosting }: Pick<GameRecord, 'hosting'>): Pace => hosting?.pace ?? 'live';

export const recordedPace = (pace: Pace) => (pace === 'live' ? undefined : pace);

/** No game goes on past this, and no longer record is opened. A usual game has under 300. */
export const MAX_MOVES = 20_000;

export const moveLimit = (limits?: { readonly 'max-moves': number }) =>
  Math.min(limits?.['max-moves'] ?? MAX_MOVES, MAX_MOVES);

/** Everything that a game is. The rest comes from replaying it. */
export type GameRecord = {
  readonly game: string;
  readonly startedAt: string;
  readonly playedAt: string;
  readonly seed: string;
  readonly seedChosen: boolean;
  readonly seats: readonly Seat[];
  readonly options: unknown;
  /** The seats that saw the coach's advice. */
  readonly coached: readonly number[];
  /**
   * The places in `moves` of the choices on which it was heard, where one past the end is the open choice.
   * Without this, it may have been on all.
   */
  readonly advised?: readonly number[];
  readonly hosting?: Hosting;
  readonly moves: readonly PlayedMove[];
};

export function unplayed(now: number) {
  const time = new Date(now).toISOString();
  return { startedAt: time, playedAt: time, coached: [], advised: undefined, moves: [] };
}

export function newRecord(
  setup: Setup,
  boardFiles: BoardFiles,
  now: number,
  chosenSeed?: string,
): GameRecord {
  const game = gameNamed(setup.game);
  const seats = seatPlayers(game, setup.seats);
  const seed = chosenSeed ?? freshSeed();
  const options = game.options(setup.chosen, seed, boardFiles, setup.gamesBefore);
  return { game: game.id, seed, seedChosen: chosenSeed !== undefined, seats, options, ...unplayed(now) };
}

export const dailyDateOf = ({ game, options }: GameRecord) => gameNamed(game).daily?.dateOf(options);

/** The secret is a host's, so that its game cannot be rehearsed at home. */
export const dailySeedOf = (date: string, secret = 'tenfold') => nextSeed(secret, `daily/${date}`);

export function dailyRecord(
  seat: Seat,
  now: number,
  date = dateAt(now),
  seed = dailySeedOf(date),
): GameRecord {
  const game = allGames.find(({ daily }) => daily);
  if (!game?.daily) throw new Refusal('There is no daily game.');
  return {
    game: game.id,
    seed,
    seedChosen: false,
    seats: [seat],
    options: game.daily.options(date),
    ...unplayed(now),
  };
}

export function rematchOf(last: GameRecord, now: number): GameRecord {
  const seed = last.seedChosen ? nextSeed(last.seed, 'rematch') : freshSeed();
  return { ...last, seed, options: gameNamed(last.game).rematch(last, seed), ...unplayed(now) };
}

export type Replayed = ReturnType<typeof replayRecord>;

/** Replays a record. Throws if a move in it is illegal. */
export function replayRecord(record: GameRecord) {
  const { seats, options, seed } = record;
  const running = new RunningGame(gameNamed(record.game), { seats, options, seed });
  const opening = running.view;
  return { record, running, opening, steps: running.replay(record.moves) };
}

const MOVES_A_SLICE = 4;

/** Plays recorded moves with keys let in between: a long game at one go would stall every table of a host. */
export async function replayOnward(running: RunningGame, moves: readonly PlayedMove[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (let start = 0; start < moves.length; start += MOVES_A_SLICE) {
    await letKeysIn();
    steps.push(...running.replay(moves.slice(start, start + MOVES_A_SLICE)));
  }
  return steps;
}

export async function replayInSlices(record: GameRecord): Promise<Replayed> {
  const { running, opening } = replayRecord({ ...record, moves: [] });
  return { record, running, opening, steps: await replayOnward(running, record.moves) };
}
