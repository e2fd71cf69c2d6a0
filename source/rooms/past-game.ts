import { Refusal } from '../games/refusal';
import type { RunTask } from '../games/tasks';
import type { Replayed } from '../table/record';
import type { PastGame } from './service';

/** Gives out a record's views and its review, and keeps the record, with its seed, to itself. */
export const pastGame = ({ record, table, opening, steps }: Replayed, runTask: RunTask): PastGame => ({
  replay: async () => ({ game: record.game, opening, steps }),

  async review() {
    const { coach, title } = table.game;
    if (!coach) throw new Refusal(`${title} has no review. Try tenfold replay.`);
    return coach.review(steps, table.view, runTask);
  },
});
