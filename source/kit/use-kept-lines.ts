import { useRef } from 'react';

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
