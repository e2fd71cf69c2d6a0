/**
 * A service as if it were at the far end of a network: whatever it returns has been through JSON.
 * `onText` sees all that crosses, and `onCall` each call's name and result.
 */
export function overTheWire(source, onText = (_json) => {}, onCall = (_name, _result) => {}) {
  const copies = new WeakMap();
  const carry = (value) => {
    if (value instanceof Promise) return value.then(carry);
    if (value === null || typeof value !== 'object') return value;
    if ([value.replay, value.state].some((field) => typeof field === 'function'))
      return overTheWire(value, onText, onCall);
    if (!copies.has(value)) {
      const json = JSON.stringify(value);
      onText(json);
      copies.set(value, JSON.parse(json));
    }
    return copies.get(value);
  };
  const call = (name, args) => {
    const result = source[name](...args);
    onCall(name, result);
    return carry(result);
  };
  const study = source.study && overTheWire(source.study, onText, onCall);
  return new Proxy(source, {
    get: (_, name) =>
      name === 'study'
        ? study
        : typeof source[name] === 'function'
          ? (...args) => call(name, args)
          : undefined,
  });
}
