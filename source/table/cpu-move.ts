import type { Ponder } from '../games/ponder';
import { Random } from '../games/random';
import { cpuOf } from './seats';
import type { Table } from './table';

/** A CPU draws from a stream of its own, so that changing a CPU never changes the dice. */
export function chooseCpuMove(table: Table, kind: string, ponder: Ponder) {
  const random = new Random(table.deal.seed, `cpu/${table.view.toMove}/${table.moves.length}`);
  return cpuOf(table.game, kind).choose(table.view, random, ponder);
}

/** Plays a table of CPUs to the end, without a pause. */
export async function playOut(table: Table, ponder: Ponder): Promise<void> {
  for (let seat = table.view.toMove; seat !== undefined; seat = table.view.toMove) {
    const move = await chooseCpuMove(table, table.deal.seats[seat]?.cpu ?? '', ponder);
    const refusal = table.play(seat, move);
    if (refusal) throw new Error(`A CPU made an illegal move: ${refusal}`);
  }
}
