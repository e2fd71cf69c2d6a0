const highlightedOn = (text) => /[│|] {2}[▸>] (.*?)(?: {2}| ?[│|‹<])/.exec(text)?.[1];

/** Moves down a menu to the item with this label, wherever it stands. `screen.until` waits for each step. */
export async function highlight(screen, label) {
  await screen.until(() => highlightedOn(screen.text) !== undefined, 'a menu');
  for (let steps = 0; highlightedOn(screen.text) !== label; steps++) {
    if (steps > 30) throw new Error(`There is no "${label}" on:\n${screen.text}`);
    const before = highlightedOn(screen.text);
    await screen.press('down');
    await screen.until(
      () => ![before, undefined].includes(highlightedOn(screen.text)),
      `a step toward "${label}"`,
    );
  }
}

/** The way from the first menu to the places that have no entry of their own. A word in lower case is a key. */
const WAYS = {
  Settings: ['s'],
  Practice: ['Learn to play', 'Practice'],
  Statistics: ['History', 'tab'],
  Progress: ['History', 'tab', 'tab'],
  Standings: ['History', 'tab', 'tab', 'tab'],
};

export async function choose(screen, label, press) {
  await screen.until(() => screen.text.trim() !== '');
  for (const step of WAYS[label] ?? [label]) {
    const isKey = step === step.toLowerCase();
    if (!isKey) await highlight(screen, step);
    await press(isKey ? step : 'enter');
  }
  if (label === 'Settings') await screen.until(() => screen.text.includes('Colors'));
  return screen.text;
}
