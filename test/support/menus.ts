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
