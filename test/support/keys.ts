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

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

function mouseReport(button, screenText, text, [right, down] = [0, 0]) {
  const lines = screenText.split('\n');
  const row = lines.findIndex((line) => line.includes(text));
  if (row < 0) throw new Error(`There is no "${text}" to point at on:\n${screenText}`);
  return `\x1b[<${button};${lines[row].indexOf(text) + right + 1};${row + down + 1}`;
}

/** The left button going down and up, on a text or so many cells away from its start. */
export const clickOn = (...where) => `${mouseReport(0, ...where)}M${mouseReport(0, ...where)}m`;

export const wheelOn = (screenText, text, step) => `${mouseReport(step < 0 ? 64 : 65, screenText, text)}M`;

export const NAMES_A_KEY =
  /\bEnter\b|\b[Pp]ress\b|\by\/n|\by: |\b[b-z] (for|scores|leaves|calls|scroll|talk)\b|\? (help|has|lists)/;
