import { useRef } from 'react';
import { isSame } from './memo-panel';

/** The last frame's value, for as long as the new one has the same plain data. */
export function useKept<T>(value: T): T {
  const kept = useRef(value);
  if (!isSame(kept.current, value)) kept.current = value;
  return kept.current;
}

/**
 * Puts the last frame's string in place of each line that is the same. For a large panel that most keys change a
 * little: comparing is then quick, and the new copies are gone before the garbage collector has to move them.
 */
export function useKeptLines(lines: readonly string[]): readonly string[] {
  const kept = useRef(lines);
  const before = kept.current;
  kept.current = lines.map((line, row) => (before[row] === line ? before[row] : line));
  return kept.current;
}
