import { version } from '../../package.json';
import type { Command, CommandEntry } from '../base/command';
import { Refusal } from '../base/refusal';
import { columns, listed, printable, quoted } from '../base/words';
import { allGames } from '../games/registry';
import { describeError } from '../store/faults';
import { CommandLine, printLine } from './command-line';

/** Every command, in the order of the main help. The one without a name opens the menu. */
export const COMMANDS: readonly CommandEntry[] = [
  { name: '', about: 'open the menu', load: () => import('./menu') },
  ...allGames.map((game) => ({
    name: game.id,
    about: `play ${game.title}`,
    load: async () => ({ command: (await import('./play')).playCommand(game) }),
  })),
  { name: 'pad', about: 'keep the score of a game with real dice', load: () => import('./pad') },
  { name: 'daily', about: "play today's game", load: () => import('./daily') },
  { name: 'resume', about: 'go on with a saved game', load: () => import('./resume') },
  { name: 'history', about: 'list the saved games', load: () => import('./history') },
  { name: 'replay', about: 'step through a saved game', load: () => import('./replay') },
  { name: 'review', about: 'tell luck from skill in a saved game', load: () => import('./review') },
  {
    name: 'export',
    about: 'save your games in one file',
    load: async () => ({ command: (await import('./copies')).exportCommand }),
  },
  {
    name: 'import',
    about: 'add the games of such a file',
    load: async () => ({ command: (await import('./copies')).importCommand }),
  },
  ...allGames.flatMap(({ commands }) => commands),
  { name: 'simulate', about: 'play CPUs against each other', load: () => import('./simulate') },
  { name: 'serve', about: 'host games for browsers and SSH', load: () => import('./serve') },
  { name: 'host', about: 'look after a running host', load: () => import('./host') },
  { name: 'site', about: 'write the page that works on a phone alone', load: () => import('./site') },
];

function commandList(prefix: string): string {
  const names = COMMANDS.filter(({ name }) => name.startsWith(prefix));
  return `Commands:\n${columns(
    names.map(({ name, about }) => [`tenfold ${name}`, about]),
    '  ',
  )}`;
}

const groupHelp = (group: string) => `${commandList(`${group} `)}\n\nExample:\n  tenfold ${group} new --help`;

function helpFor(name: string, { usage, about, flags, example }: Command): string {
  const flagRows = Object.entries(flags).map(([flag, { value = '', about }]) => [
    `--${flag} ${value}`,
    about,
  ]);
  return [
    `Usage: tenfold ${usage}`,
    about,
    ...(name === '' ? [commandList('')] : []),
    `Flags:\n${columns([...flagRows, ['--help', 'print this help']], '  ')}`,
    `Example:\n  tenfold ${example}`,
  ].join('\n\n');
}

const commandNamed = (wanted: string) => COMMANDS.find(({ name }) => name === wanted);

async function dispatch(args: readonly string[]): Promise<void> {
  if (args[0] === 'help') return dispatch([...args.slice(1), '--help']);
  if (args.includes('--version') || args[0] === '-v') return printLine(version);
  const wantsHelp = args.includes('--help') || args.includes('-h');
  const first = args[0]?.startsWith('-') ? '' : (args[0] ?? '');
  const entry = commandNamed(`${first} ${args[1]}`) ?? commandNamed(first);
  if (!entry) {
    const group = COMMANDS.map(({ name }) => name).filter((name) => name.startsWith(`${first} `));
    if (group.length === 0) throw new Refusal(`There is no command ${quoted(first)}. Try tenfold --help.`);
    if (wantsHelp) return printLine(groupHelp(first));
    throw new Refusal(`Give a whole command: ${listed(group, 'or')}.`);
  }
  const { name } = entry;
  const { command } = await entry.load();
  if (wantsHelp) return printLine(helpFor(name, command));
  await command.run(new CommandLine(args.slice(name === '' ? 0 : name.split(' ').length), command));
}

export async function main(args: readonly string[]) {
  // A failed write is reported to its caller. Logging it here, to the same dead stream, would loop for ever.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // A write past `ulimit -f` should just fail. With no other listener, Ink's exit hook makes it fatal.
  process.on('SIGXFSZ', () => {});
  try {
    await dispatch(args);
  } catch (error) {
    console.error(`tenfold: ${printable(describeError(error))}`);
    process.exitCode = error instanceof Refusal ? 2 : 1;
  }
}
