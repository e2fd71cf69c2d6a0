import { columns } from '../base/columns';
import type { Command } from '../base/command';
import { COMMANDS } from './registry';

function commandList(prefix: string): string {
  const names = COMMANDS.filter(({ name }) => name.startsWith(prefix));
  return `Commands:\n${columns(
    names.map(({ name, about }) => [`tenfold ${name}`, about]),
    '  ',
  )}`;
}

export const groupHelp = (group: string) =>
  `${commandList(`${group} `)}\n\nExample:\n  tenfold ${group} new --help`;

export function helpFor(name: string, { usage, about, flags, example }: Command): string {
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
