import fs from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import v8 from 'node:v8';
import { systemClock } from '../base/clock';
import type { Command, Invocation } from '../base/command';
import { parsePublicUrl } from '../base/public-url';
import { Refusal } from '../base/refusal';
import { plural, printable, quoted } from '../base/words';
import type { Lock } from '../host/players/access';
import { startHost } from '../host/start';
import { checkProgram } from '../host/tables/turn-program';
import { addressesOf, followAddresses } from '../owner/addresses';
import type { StartReport } from '../owner/host-process';
import { seatOwner } from '../owner/transport';
import { Entrance } from '../session/entrance';
import { busyMs, defaultText, LIMIT_NAMES, LIMITS, limitsFrom } from '../session/limits';
import { openKeysFile } from '../ssh/keys-file';
import { startServer } from '../ssh/server';
import { codeOf, describeError } from '../store/faults';
import { openBoardFiles } from '../store/files/board-files';
import { dataFolder, namesIn } from '../store/files/reading';
import { startWebServer } from '../web/server';
import { BUNDLED_BOARDS, PAGE_FOLDER } from './command-line';
import { invitationText } from './invitation';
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

function programGiven(given: Invocation): string | undefined {
  const file = given.text('on-turn');
  return file === undefined ? undefined : checkProgram(file);
}

function publicUrlGiven(given: Invocation): URL | undefined {
  const text = given.text('public-url');
  if (text === undefined) return undefined;
  const url = parsePublicUrl(text);
  if (!url) throw new Refusal(`--public-url must be like https://example.org/games/, not ${quoted(text)}.`);
  return url;
}

function webGiven(given: Invocation, standardAddress: string) {
  const text = given.text('web');
  const needless = ['public-url', 'trust-proxy'].find((flag) => given.has(flag));
  if (text === undefined && needless) throw new Refusal(`--${needless} needs --web PORT.`);
  if (text === undefined) return undefined;
  const [, inBrackets, plain, port] = /^(?:\[(.+)\]:|([^\s:[\]]+):)?(\d+)$/.exec(text) ?? [];
  if (!(Number(port) <= 65535))
    throw new Refusal(`--web must be a port from 0 to 65535, or like 127.0.0.1:2280, not ${quoted(text)}.`);
  return {
    address: inBrackets ?? plain ?? standardAddress,
    port: Number(port),
    publicUrl: publicUrlGiven(given),
    trustsProxy: given.has('trust-proxy'),
    pageFolder: PAGE_FOLDER,
  };
}

/** Whoever is in can read the invitation, so a host with a page asks for it over SSH too. */
function lockGiven(given: Invocation): Lock {
  const contrary = ['invited-only', 'authorized-keys'].find((flag) => given.has(flag));
  if (given.has('open') && contrary)
    throw new Refusal(`--open lets anyone in, so it cannot go with --${contrary}.`);
  return !given.has('open') && (given.has('web') || given.has('invited-only')) ? 'invited' : 'open';
}

class PortTaken extends Error {
  constructor(
    readonly port: number,
    flag: string,
  ) {
    super(`Port ${port} is already in use. Choose another with --${flag}.`);
  }
}

/** For a `catch`: puts into words why a server could not listen. */
const notListening = (address: string, port: number, flag: string) => (error: unknown) => {
  const code = codeOf(error) ?? '';
  if (code === 'EADDRINUSE') throw new PortTaken(port, flag);
  if (code === 'EACCES' && port < 1024) throw new Error(`Port ${port} needs root. Choose one from 1024 up.`);
  const isBadAddress = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code);
  throw isBadAddress ? new Refusal(`${quoted(address)} is not an address of this computer.`) : error;
};

/** Starts the host and its transports, and says where they listen. Returns what stops them. */
async function open(given: Invocation) {
  const address = given.text('host') ?? DEFAULT_ADDRESS;
  // To Node, an empty address means every address.
  if (address.trim() === '') throw new Refusal('--host needs an address.');
  const port = given.integer('port', 0, 65535) ?? DEFAULT_PORT;
  const web = webGiven(given, address);
  const limits = limitsFrom((name) => given.integer(name, 1, MAX_LIMIT));
  const keysFile = given.text('authorized-keys');
  const authorized = keysFile === undefined ? undefined : openKeysFile(keysFile, log);
  const lock = lockGiven(given);
  const host = await startHost({
    folder: path.join(dataFolder(), 'host'),
    limits,
    boardFiles: boardFilesGiven(given),
    lock,
    onTurn: programGiven(given),
    log,
    clock: systemClock,
    runTask: thinkingThread(),
    runInBackground: thinkingThread({ isBackground: true }),
    runDiskTask: taskThread(),
  });
  const entrance = new Entrance(host, limits, busyMs);
  const servers: { close(): Promise<unknown> }[] = [];
  const stop = async () =>
    (await Promise.all([entrance.shutDown(), ...servers.map(({ close }) => close())]))[0];
  try {
    const parts = { host, entrance, limits, authorized, address };
    const ssh = await startServer({ ...parts, port }).catch(notListening(address, port, 'port'));
    servers.push(ssh);
    const page =
      web && (await startWebServer({ ...parts, ...web }).catch(notListening(web.address, web.port, 'web')));
    if (page) servers.push(page);
    const listening = { ssh, web: page, publicUrl: web?.publicUrl };
    await host.openAt(addressesOf(listening), ssh.fingerprint);
    const stopFollowing = followAddresses(listening, systemClock, (addresses) =>
      host.access.moveTo(addresses),
    );
    servers.push({ close: async () => stopFollowing() });
    host.seatOwner = (line) => seatOwner(line, host, entrance);
    const isOpen = lock === 'open';
    const whom = authorized
      ? 'the authorized keys'
      : isOpen
        ? 'anyone who can reach it'
        : 'those who are invited';
    const banner = [
      `Tenfold is listening on ${address}:${ssh.port}, for ${whom}.`,
      ...(page
        ? [`Its page is on port ${page.port}${isOpen ? '' : ', and new players need the link'}.`]
        : []),
      `Host key: ${ssh.fingerprint}`,
      // Any other output may be a log, which is no place for the invitation.
      isatty(1) || (isOpen && !page)
        ? invitationText(host.access.invitationTo())
        : `Connect with: ${host.access.addresses.ssh}\nFor the invitation: tenfold host invite`,
    ];
    return { stop, banner: banner.join('\n'), tag: host.access.tag };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** "Play with friends" starts a host as a child process, and waits to hear how that went. */
const report = (news: StartReport) => process.connected && process.send?.(news);

export const command: Command = {
  usage: 'serve [FLAGS]',
  about:
    'Hosts games for ssh clients, and with --web for browsers. It offers no shell, and needs no system accounts.',
  example: 'serve --host 0.0.0.0 --web 2280',
  flags: {
    host: { value: 'H', about: `the address to listen on (default ${DEFAULT_ADDRESS}, this computer only)` },
    port: { value: 'P', about: `the port for SSH, or 0 for any free one (default ${DEFAULT_PORT})` },
    web: {
      value: '[ADDRESS:]PORT',
      about: 'also serve the page for browsers. Newcomers then need the invitation',
    },
    'public-url': { value: 'URL', about: 'where players reach the page, behind a proxy or a tunnel' },
    'trust-proxy': { about: "take each browser's address from the proxy's X-Forwarded-For" },
    open: { about: 'with --web: let anyone in without the invitation, by either door' },
    'invited-only': { about: 'without --web: ask newcomers for the invitation all the same' },
    'authorized-keys': { value: 'FILE', about: "over SSH, let in only these keys, in OpenSSH's format" },
    'on-turn': {
      value: 'PROGRAM',
      about: 'run this file when a turn or a request waits for someone who has not seen it',
    },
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
    // A host with a line to the process that started it ends with that process, however that ends.
    const orphaned = new Promise((resolve) => process.once('disconnect', resolve));
    // V8 would let the heap grow to four times what is live, and 200 players would take half as much memory again.
    v8.setFlagsFromString('--heap-growing-percent=80');
    const { stop, banner, tag } = await open(given).catch((error) => {
      report({
        failure: describeError(error),
        takenPort: error instanceof PortTaken ? error.port : undefined,
      });
      process.channel?.unref();
      throw error;
    });

    // Errors are caught for each client. One that slips through must still not end everyone's games.
    process.on('uncaughtException', (error) => log(`unexpected error: ${printable(describeError(error))}`));
    // The listeners have to stay: when Ink's exit hook finds itself the only one, it kills the process.
    const signalled = new Promise((resolve) => {
      for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
      if (stopsAtHangUp) process.on('SIGHUP', resolve);
    });
    console.log(banner);
    report({ tag });
    await Promise.race([signalled, orphaned]);
    process.channel?.unref();
    log('shutting down');
    const unsaved = await stop();
    for (const what of unsaved) log(printable(`lost: the latest changes to ${what}`));
    if (unsaved.length > 0)
      throw new Error(`The host stopped with ${plural(unsaved.length, 'file')} not saved.`);
  },
};
