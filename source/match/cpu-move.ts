import type { RunTask } from '../base/tasks';
import { Random } from '../games/random';
import type { Table } from './running-game';
import { cpuOf } from './seats';

/** A CPU draws from a stream of its own, so that changing a CPU never changes the dice. */
export function chooseCpuMove(table: Table, kind: string, runTask: RunTask) {
  const random = new Random(table.deal.seed, `cpu/${table.view.toMove}/${table.moves.length}`);
  return cpuOf(table.game, kind).choose(table.view, random, runTask);
}

/** Plays a table of CPUs to the end, without a pause. */
export async function playOut(table: Table, runTask: RunTask): Promise<void> {
  for (let seat = table.view.toMove; seat !== undefined; seat = table.view.toMove) {
    const move = await chooseCpuMove(table, table.deal.seats[seat]?.cpu ?? '', runTask);
    table.play(seat, move);
  }
}
