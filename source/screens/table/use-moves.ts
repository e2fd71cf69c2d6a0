import { useRef } from 'react';
import { Refusal } from '../../base/refusal';
import type { AnyMove } from '../../games/view';
import { NOT_SEEN, unseenChanges, useSight } from '../../kit/input/sight';
import { useWindow } from '../../kit/window';
import { screensOf } from '../shell/registry';
import type { TableProps } from './table-keys';

/** Nobody types further ahead than this. */
const MOVES_KEPT = 20;

/**
 * Makes this window's moves. One counts only if the frame that it was made on showed the table as it is.
 * At a keyboard, some can also follow each other unseen. The same one again is taken for a second try.
 */
export function useMoves({ client, state }: Pick<TableProps, 'client' | 'state'>) {
  const { input } = useWindow();
  const { step = 0, version = 0 } = state.position ?? {};
  const typedAhead = useRef<{ readonly table: number; readonly text: string }[]>([]);
  useSight('table', step);

  return async (move: AnyMove) => {
    const { table } = input.sight;
    const text = JSON.stringify(move);
    const unseen = unseenChanges(input, 'table');
    const mayRunAhead = input.origin.isTyped && screensOf(state.game).mayTypeAhead?.(move);
    const own = typedAhead.current.filter((made) => made.table >= table - unseen && made.text !== text);
    if (unseen > 0 && !(mayRunAhead && own.length === unseen)) throw new Refusal(NOT_SEEN);
    await client.send({ type: 'play', move, seen: version });
    if (mayRunAhead) typedAhead.current = [...typedAhead.current.slice(-MOVES_KEPT), { table, text }];
  };
}
