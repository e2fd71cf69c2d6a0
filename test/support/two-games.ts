/** For `vi.mock` of the games' registry: menus list these two alone, so a third game changes no picture of them. */
export async function twoGames(importOriginal) {
  const registry = await importOriginal();
  return { ...registry, allGames: [registry.GAMES.dice, registry.GAMES.zero] };
}
