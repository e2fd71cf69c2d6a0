import fs from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import v8 from 'node:v8';
import { systemClock } from '../base/clock';
import type { Command, Invocation } from '../base/command';
import { Refusal } from '../base/refusal';
import { plural, printable, quoted } from '../base/words';
import { startHost } from '../host/start';
import { Entrance } from '../session/entrance';
import { busyMs, defaultText, LIMIT_NAMES, LIMITS, limitsFrom } from '../session/limits';
import { openKeysFile } from '../ssh/keys-file';
import { startServer } from '../ssh/server';
import { openBoardFiles } from '../store/board-files';
import { codeOf, describeError } from '../store/faults';
import { dataFolder, namesIn } from '../store/files';
import { BUNDLED_BOARDS } from './command-line';
import { taskThread, thinkingThread } from './task-thread';

const DEFAULT_ADDRESS = '127.0.0.1';
const DEFAULT_PORT = 2222;
const MAX_LIMIT = 1_000_000;

const log = (line: string) => console.error(`${new Date().toISOString()} ${line}`);

/**
 * Node forgets at its start that `nohup` has it ignore hang-ups, so this goes by the streams that
 * `nohup` takes off the terminal. A pipe that was typed at a terminal closes with it.
 */
const needsTerminal = () => isatty(1) || isatty(2) || (isatty(0) && fs.fstatSync(2).isFIFO());

function boardFilesGiven(given: Invocation) {
  const folder = given.text('boards');
  if (folder !== undefined && (!fs.existsSync(`${folder}/.`) || namesIn(folder).length === 0))
    throw new Refusal(`${quoted(folder)} is not a folder with boards in it.`);
  return openBoardFiles(folder === undefined ? [BUNDLED_BOARDS] : [BUNDLED_BOARDS, folder], false);
}

export const command: Command = {
  usage: 'serve [FLAGS]',
  about: 'Hosts games for anyone with an ssh client. It offers no shell, and needs no system accounts.',
  example: 'serve --host 0.0.0.0 --authorized-keys friends.keys',
  flags: {
    host: { value: 'H', about: `the address to listen on (default ${DEFAULT_ADDRESS}, this computer only)` },
    port: { value: 'P', about: `the port, or 0 for any free one (default ${DEFAULT_PORT})` },
    'authorized-keys': { value: 'FILE', about: "let in only these keys, in OpenSSH's format" },
    boards: { value: 'FOLDER', about: 'offer the board files in it, beside the bundled ones' },
    ...Object.fromEntries(
      LIMIT_NAMES.map((name) => [
        name,
        { value: 'N', about: `${LIMITS[name].about} (default ${defaultText(name)})` },
      ]),
    ),
  },
  async run(given) {
    const stopsAtHangUp = needsTerminal();
    if (!stopsAtHangUp) process.on('SIGHUP', () => log('playing on after a hang-up'));
    const address = given.text('host') ?? DEFAULT_ADDRESS;
    // To Node, an empty address means every address.
    if (address.trim() === '') throw new Refusal('--host needs an address.');
    const port = given.integer('port', 0, 65535) ?? DEFAULT_PORT;
    const limits = limitsFrom((name) => given.integer(name, 1, MAX_LIMIT));
    const keysFile = given.text('authorized-keys');
    const authorized = keysFile === undefined ? undefined : openKeysFile(keysFile, log);
    const boardFiles = boardFilesGiven(given);
    // V8 would let the heap grow to four times what is live, and 200 players would take half as much memory again.
    v8.setFlagsFromString('--heap-growing-percent=80');
    const folder = path.join(dataFolder(), 'host');
    const host = await startHost({
      folder,
      limits,
      boardFiles,
      log,
      clock: systemClock,
      runTask: thinkingThread(),
      runInBackground: thinkingThread({ isBackground: true }),
      runDiskTask: taskThread(),
    });
    const entrance = new Entrance(host, limits, busyMs);
    const server = await startServer({ host, entrance, address, port, limits, authorized }).catch(
      async (error) => {
        await host.shutDown();
        if (codeOf(error) === 'EADDRINUSE')
          throw new Error(`Port ${port} is already in use. Choose another with --port.`);
        const isBadAddress = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(codeOf(error) ?? '');
        throw isBadAddress ? new Refusal(`${quoted(address)} is not an address of this computer.`) : error;
      },
    );

    // Errors are caught for each client. One that slips through must still not end everyone's games.
    process.on('uncaughtException', (error) => log(`unexpected error: ${printable(describeError(error))}`));
    // The listeners have to stay: when Ink's exit hook finds itself the only one, it kills the process.
    const stopping = new Promise((resolve) => {
      for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
      if (stopsAtHangUp) process.on('SIGHUP', resolve);
    });
    console.log(
      [
        `Tenfold is listening on ${address}:${server.port}, for ${authorized ? 'the authorized keys' : 'anyone who can reach it'}.`,
        `Host key: ${server.fingerprint}`,
        `Connect with: ${server.connectCommand}`,
      ].join('\n'),
    );
    await stopping;
    log('shutting down');
    const [, unsaved] = await Promise.all([server.close(), entrance.shutDown()]);
    for (const what of unsaved) log(printable(`lost: the latest changes to ${what}`));
    if (unsaved.length > 0)
      throw new Error(`The host stopped with ${plural(unsaved.length, 'file')} not saved.`);
  },
};
