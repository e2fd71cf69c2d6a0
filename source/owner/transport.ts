// The transport of a host's owner, who plays from the menu. It runs over the socket of the host's lock, which only
// they can open, with a line of JSON for each message.

import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { parseJson } from '../base/json';
import { ignoreRefusal, unlessRefused } from '../base/refusal';
import type { Settings } from '../base/settings';
import { gameNamed } from '../games/registry';
import type { Host } from '../host/host';
import type { HostedTable } from '../host/tables/hosted-table';
import type { Size } from '../kit/window';
import { OWNER } from '../match/holders';
import { parseTerms } from '../match/terms';
import { holdersOf } from '../room/table';
import type { OwnerVisit, Parting } from '../service/contract';
import type { WindowCommand } from '../session/command';
import type { Entrance } from '../session/entrance';
import { LINGER_MS } from '../session/limits';
import type { Goodbye, Session } from '../session/session';
import type { Environment } from '../terminal/abilities';

export type FromOwner =
  | { readonly visit: OwnerVisit; readonly size: Size; readonly environment: Environment }
  | { readonly bytes: string }
  | { readonly size: Size };

export type ToOwner = { readonly bytes: string } | { readonly parting: Parting };

export const sendLine = (socket: Socket, message: FromOwner | ToOwner, done?: () => void) =>
  socket.writable && socket.write(`${JSON.stringify(message)}\n`, () => done?.());

/** A line that was cut off by the other end's death is passed over. */
export function readLines<Message>(socket: Socket, take: (message: Message) => void) {
  createInterface({ input: socket })
    .on('error', () => socket.destroy())
    .on('line', (line) => {
      const message = parseJson(line);
      if (message) take(message as Message);
    });
}

/** A table that the owner left waiting is used again, so that the links that went out still lead to it. */
function goalOf({ game, chosen = {}, backTo }: OwnerVisit, { tables }: Host): WindowCommand['goal'] {
  if (backTo) return backTo.table ? { type: 'visit', code: backTo.table } : { type: 'lobby' };
  if (game === undefined) return { type: 'seat' };
  const { pace, isRated } = parseTerms(chosen).terms;
  const isAlike = ({ facts: { terms, ...facts }, stage }: HostedTable) =>
    stage === 'waiting' &&
    facts.opener === OWNER &&
    facts.game === game &&
    terms.pace === pace &&
    terms.isRated === isRated;
  const code = tables.of(OWNER).find((table) => table.room && isAlike(table))?.code;
  return code
    ? { type: 'visit', code }
    : { type: 'game', game, chosen, seats: gameNamed(game).seatLimits.max };
}

/** With one unfinished game it leads to that, where a friend's new browser is offered their name. */
function newLinkOn({ tables }: Host): WindowCommand['newLink'] {
  const [table, another] = tables
    .of(OWNER)
    .filter(({ stage, facts }) => stage === 'playing' && holdersOf(facts).length > 1);
  return { code: another ? undefined : table?.code };
}

export function seatOwner(socket: Socket, host: Host, entrance: Entrance) {
  let session: Session | undefined;
  let hasParted = false;
  const part = ({ reason }: Pick<Goodbye, 'reason'>) => {
    if (hasParted) return;
    hasParted = true;
    const { player } = connection;
    const settings: Settings | undefined = player?.preferences.current;
    sendLine(socket, {
      parting: {
        reason,
        name: player?.name,
        settings,
        table: session?.table,
        isInterrupted: session?.isInterrupted,
      },
    });
    socket.end();
    socket.once(
      'close',
      host.options.clock.after(LINGER_MS, () => socket.destroy()),
    );
  };
  const connection = entrance.connect('this computer', (reason) =>
    session ? session.end(reason) : part({ reason }),
  );
  socket.once('close', () => {
    hasParted = true;
    session?.end();
    entrance.leave(connection);
  });

  readLines<FromOwner>(socket, (message) => {
    if ('bytes' in message) return session?.type(message.bytes);
    if (!('visit' in message)) return session?.resize(message.size);
    const { visit, size, environment } = message;
    connection.logIn({ userName: visit.name, fingerprint: OWNER, isListed: true });
    const { player } = connection;
    // If a friend has the owner's name, the owner keeps the one that the host has given them.
    unlessRefused(() => player?.rename(visit.name).catch(ignoreRefusal));
    player?.preferences.update({ ...visit.settings, lessonOffered: true }).catch(ignoreRefusal);
    session = connection.open({
      command: { goal: goalOf(visit, host), newLink: visit.hasMoved ? newLinkOn(host) : undefined },
      size,
      environment,
      output: { write: (bytes, done) => sendLine(socket, { bytes }, done) },
      onShow() {},
      close: part,
    });
  });
}
