import fs from 'node:fs';
import path from 'node:path';
import { unlessRefused } from '../../source/base/refusal';
import { runTaskHere } from '../../source/base/tasks';
import { ALL_PLACES } from '../../source/games/dice/die';
import { arrange } from '../../source/games/dice/scoring';
import { Random } from '../../source/games/random';
import { newRecord, replayRecord } from '../../source/match/record';
import { chooseCpuMove } from '../../source/match/running-game';
import { parsePlayers } from '../../source/match/seats';
import { openBoardFiles } from '../../source/store/files/board-files';
import { formatRecord } from '../../source/store/games/format';
import { resultOf } from '../../source/store/games/summary';

export const boardFiles = openBoardFiles(['boards'], true);

export function recordFor(id, players, { seed = '1', ...chosen } = {}) {
  return newRecord(
    { game: id, seats: parsePlayers(players), chosen },
    boardFiles,
    Date.UTC(2026, 2, 14),
    seed,
  );
}

export const runningGame = (...args) => replayRecord(recordFor(...args)).running;

export const play = (running, move) => running.play(running.view.toMove, move);

/** Any move at all, legal or not, from a seeded stream. */
function wildMove({ game, view }, random) {
  if (game.id === 'dice') {
    const keep = { type: 'keep', places: random.sample(ALL_PLACES, random.below(11)) };
    return random.pick([keep, keep, { type: 'roll' }, { type: 'score' }]);
  }
  const point = () => [random.below(view.board.size + 1), random.below(view.board.size)];
  const special = random.pick(['scatter', 'precision', 'linear', 'random-precision']);
  const aim = [point(), point()].slice(random.below(3));
  return random.below(3) > 0 ? { type: 'pick', at: point() } : { type: 'special', special, aim };
}

/** Plays like a careless person: a CPU's move most of the time, and otherwise any move. */
export async function playCarelessly(running, { moves = Infinity, onMove = () => {} } = {}) {
  const random = new Random(running.deal.seed, 'careless');
  while (running.view.toMove !== undefined && running.moves.length < moves) {
    const kind = running.deal.seats[running.view.toMove].cpu;
    const isWild = !kind && random.below(4) === 0;
    const move = isWild
      ? wildMove(running, random)
      : await chooseCpuMove(running, kind ?? running.game.standardCpus[0], runTaskHere);
    if (!unlessRefused(() => running.check(running.view.toMove, move))) continue;
    play(running, move);
    onMove(running.view);
  }
  return running;
}

/** Saves a whole game of a careless person's, and returns its last view. */
export async function saveCarelessGame(home, id, setup, changes = {}) {
  const running = await playCarelessly(runningGame(...setup));
  saveGame(home, id, { ...recordFor(...setup), ...changes }, running);
  return running.view;
}

export function saveGame(home, id, record, { moves, view }) {
  const played = { ...record, moves };
  fs.mkdirSync(path.join(home, 'games'), { recursive: true });
  const file = path.join(home, 'games', `${id}.json`);
  fs.writeFileSync(file, formatRecord(played, resultOf(played, view)));
  return file;
}

/** A solitaire record of this many moves, which stays in phase 8 by scoring each first roll that misses it. */
export async function longRecord(length) {
  const record = recordFor('dice', 'Ann');
  const { running } = replayRecord(record);
  while (running.moves.length < length) {
    const { isKeeping, dice, players } = running.view;
    const stalls = isKeeping && players[0].scores.length === 7;
    if (!stalls) play(running, await chooseCpuMove(running, 'easy', runTaskHere));
    else play(running, { type: arrange(dice, 8).made ? 'roll' : 'score' });
  }
  return { record: { ...record, moves: [...running.moves] }, running };
}

/** A scorepad for these people, with these entries made. A number is a score, and a text is dice. */
export function padWith(players, entries = [], ending = undefined) {
  const running = runningGame('pad', 'Keeper', { players, ending });
  for (const entry of entries) running.play(0, padMoveOf(entry));
  return running;
}

export const padMoveOf = (entry) =>
  ({ number: { type: 'enter', score: entry }, string: { type: 'enterDice', dice: entry } })[typeof entry] ??
  entry;

/** A possible score for each phase. The first five earn the bonus. */
export const TEN_SCORES = [50, 45, 48, 40, 44, 45, 40, 40, 41, 43];
