/**
 * A service as if it were at the far end of a network: whatever it returns has been through JSON.
 * `onText` sees all that crosses.
 */
export function overTheWire(source, onText = (_json) => {}) {
  const copies = new WeakMap();
  const carry = (value) => {
    if (value instanceof Promise) return value.then(carry);
    if (value === null || typeof value !== 'object') return value;
    if ([value.replay, value.state].some((field) => typeof field === 'function'))
      return overTheWire(value, onText);
    if (!copies.has(value)) {
      const json = JSON.stringify(value);
      onText(json);
      copies.set(value, JSON.parse(json));
    }
    return copies.get(value);
  };
  return new Proxy(source, {
    get: (_, name) =>
      typeof source[name] === 'function' ? (...args) => carry(source[name](...args)) : undefined,
  });
}
