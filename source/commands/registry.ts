import type { CommandEntry } from '../base/command';
import { allGames } from '../games/registry';

/** The one without a name opens the menu. */
export const COMMANDS: readonly CommandEntry[] = [
  { name: '', about: 'open the menu', load: () => import('./menu') },
  ...allGames.map((game) => ({
    name: game.id,
    about: `play ${game.title}`,
    load: async () => ({ command: (await import('./play')).playCommand(game) }),
  })),
  { name: 'daily', about: "play today's game", load: () => import('./daily') },
  { name: 'resume', about: 'go on with a saved game', load: () => import('./resume') },
  { name: 'history', about: 'list the saved games', load: () => import('./history') },
  { name: 'replay', about: 'step through a saved game', load: () => import('./replay') },
  { name: 'review', about: 'tell luck from skill in a saved game', load: () => import('./review') },
  ...allGames.flatMap(({ commands }) => commands),
  { name: 'simulate', about: 'play CPUs against each other', load: () => import('./simulate') },
  { name: 'serve', about: 'host games over SSH', load: () => import('./serve') },
  { name: 'host', about: 'look after a running host', load: () => import('./host') },
];
