import { allGames } from '../games/registry';
import type { Command } from './command';

type Entry = { readonly about: string; load(): Promise<Command> };

const entry = (about: string, module: () => Promise<{ command: Command }>): Entry => ({
  about,
  load: async () => (await module()).command,
});

const gameEntries = allGames.map((game): [string, Entry] => [
  game.id,
  { about: `play ${game.title}`, load: async () => (await import('./play')).playCommand(game) },
]);

/** Each command is loaded only when it is asked for. The one without a name opens the menu. */
export const COMMANDS = new Map<string, Entry>([
  ['', entry('open the menu', () => import('./menu'))],
  ...gameEntries,
  ['resume', entry('go on with a saved game', () => import('./resume'))],
  ['history', entry('list the saved games', () => import('./history'))],
  ['replay', entry('step through a saved game', () => import('./replay'))],
  ['review', entry('tell luck from skill in a dice game', () => import('./review'))],
  ['score', entry('score a hand of dice', () => import('./score'))],
  ['advise', entry('find the best dice to keep', () => import('./advise'))],
  ['odds', entry("print best play's figures for every phase", () => import('./odds'))],
  ['board check', entry('read and show a board file', () => import('./board-check'))],
  ['board new', entry('print a random board file', () => import('./board-new'))],
  ['simulate', entry('play CPUs against each other', () => import('./simulate'))],
  ['serve', entry('host games over SSH', () => import('./serve'))],
]);
