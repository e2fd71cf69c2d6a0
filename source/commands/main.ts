import { version } from '../../package.json';
import { Refusal } from '../base/refusal';
import { listed, printable, quoted } from '../base/words';
import { describeError } from '../store/faults';
import { CommandLine } from './command-line';
import { groupHelp, helpFor } from './help';
import { printLine } from './output';
import { COMMANDS } from './registry';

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
  // Whoever writes hears of a failure. Logging it to the same dead stream would go on for ever.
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
