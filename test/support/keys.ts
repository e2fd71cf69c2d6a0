export const KEY = {
  enter: '\r',
  esc: '\x1b[27u',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  space: ' ',
  tab: '\t',
  backspace: '\x7f',
  pgup: '\x1b[5~',
  end: '\x1b[F',
};

/** `down down enter Ann` as single keys: names are looked up, and other words are typed. */
export const keysOf = (script) => script.split(' ').flatMap((word) => KEY[word] ?? [...word]);
