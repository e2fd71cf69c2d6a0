import { isDeepStrictEqual } from 'node:util';

/**
 * Hands back a key's last value for as long as the new one equals it. Every covered lobby holds on to the lists
 * that it last showed, and so they share their entries.
 */
export function keepUnchanged<Key extends object, Value>(): (key: Key, value: Value) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, value) => {
    const last = known.get(key);
    if (last !== undefined && isDeepStrictEqual(last, value)) return last;
    known.set(key, value);
    return value;
  };
}
