import { type FunctionComponent, memo } from 'react';

type Fields = Readonly<Record<string, unknown>>;

/** An instance of a class keeps its state to itself, so it is the same only as itself. */
const isFields = (value: unknown): value is Fields => value?.constructor === Object;

export function isSame(one: unknown, other: unknown, unseen: readonly string[] = []): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) return isSameList(one, other, unseen);
  if (!isFields(one) || !isFields(other)) return false;
  for (const name in other) if (!(name in one)) return false;
  for (const name in one) if (!unseen.includes(name) && !isSame(one[name], other[name], unseen)) return false;
  return true;
}

function isSameList(one: readonly unknown[], other: readonly unknown[], unseen: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++)
    if (!isSame(one[index], other[index], unseen)) return false;
  return true;
}

/**
 * A panel that is drawn again only when the plain data in its props differs.
 * @param unseen fields, at any depth, that it does not look at
 */
export const memoPanel = <Props extends object>(
  draw: FunctionComponent<Props>,
  unseen: readonly string[] = [],
) => memo(draw, (before, after) => isSame(before, after, unseen));
