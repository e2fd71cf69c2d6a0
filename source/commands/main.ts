import { version } from '../../package.json';
import { Refusal } from '../games/refusal';
import { listed, printable, quoted } from '../games/words';
import { Invocation } from './command';
import { groupHelp, helpFor } from './help';
import { COMMANDS } from './registry';

async function dispatch(args: readonly string[]) {
  if (args[0] === 'help') return dispatch([...args.slice(1), '--help']);
  if (args.includes('--version') || args[0] === '-v') return console.log(version);
  const wantsHelp = args.includes('--help') || args.includes('-h');
  const first = args[0]?.startsWith('-') ? '' : (args[0] ?? '');
  const name = COMMANDS.has(`${first} ${args[1]}`) ? `${first} ${args[1]}` : first;
  const command = await COMMANDS.get(name)?.load();
  if (!command) {
    const group = [...COMMANDS.keys()].filter((other) => other.startsWith(`${first} `));
    if (group.length === 0) throw new Refusal(`There is no command ${quoted(first)}. Try tenfold --help.`);
    if (wantsHelp) return console.log(groupHelp(first));
    throw new Refusal(`Give a whole command: ${listed(group, 'or')}.`);
  }
  if (wantsHelp) return console.log(helpFor(name, command));
  await command.run(new Invocation(args.slice(name === '' ? 0 : name.split(' ').length), command));
}

export async function main(args: readonly string[]) {
  // A reader such as `head` may stop before the output does.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    process.exitCode ||= 1;
  });
  // After a hang-up, a host that logged this error to the same stream would do so for ever.
  process.stderr.on('error', () => {});
  try {
    await dispatch(args);
  } catch (error) {
    console.error(`tenfold: ${printable(error instanceof Error ? error.message : String(error))}`);
    process.exitCode = error instanceof Refusal ? 2 : 1;
  }
}
