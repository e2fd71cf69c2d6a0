import path from 'node:path';
import { type Command, JSON_FLAG, required } from '../base/command';
import { Refusal } from '../base/refusal';
import { columns, localTime, oneOf, plural, printable, quoted } from '../base/words';
import { askHost } from '../host/lock';
import type { Operator, Order } from '../host/operator';
import { fileStorage } from '../store/files/file-storage';
import { dataFolder } from '../store/files/reading';
import { Folders } from '../store/games/save-file';
import { printListing } from './history';
import { invitationText } from './invitation';

/** Each order, with what has to follow it. */
const ORDERS: Record<Order, { readonly needs?: string; readonly about: string }> = {
  who: { about: 'list who is connected, and what they are doing' },
  invite: { about: 'print the link that lets people in. With --new, the old one stops working' },
  link: {
    needs: 'NAME',
    about: 'print a link that lets a player back in on any device. It works once, for a week',
  },
  forget: { needs: 'NAME', about: 'free a name that has no game' },
  say: { needs: 'TEXT', about: 'say something in the lobby and at every table' },
  kick: { needs: 'NAME', about: 'disconnect a player, who can come back' },
  ban: {
    needs: 'NAME',
    about: 'disconnect a player, and keep out their key and strangers from their address',
  },
  unban: { needs: 'NAME', about: 'lift a ban' },
  bans: { about: 'list the bans' },
  standings: { about: "list each game's ratings, best first" },
  history: { about: "list the host's games, newest first" },
};

const ORDER_NAMES = Object.keys(ORDERS) as Order[];

const tableOr = (rows: string[][], otherwise: string) => (rows.length > 0 ? columns(rows) : otherwise);

export const command: Command = {
  usage: 'host ORDER [FLAGS]',
  about: `Looks after the host that is running on this data folder. Only its owner can.\n\nOrders:\n${columns(
    Object.entries(ORDERS).map(([order, { needs = '', about }]) => [`${order} ${needs}`, about]),
    '  ',
  )}`,
  example: 'host say "Back in five minutes"',
  flags: { ...JSON_FLAG, new: { about: 'with invite: replace the invitation. Those who are in stay in' } },
  maxWords: Infinity,
  async run(given) {
    const [word, ...rest] = given.words;
    const order = oneOf('The order', required('An order', word), ORDER_NAMES);
    const { needs } = ORDERS[order];
    if (needs) required(needs, rest[0]);
    else if (rest[0] !== undefined) throw new Refusal(`Unexpected argument ${quoted(rest[0])}. Try --help.`);
    if (given.has('new') && order !== 'invite') throw new Refusal('--new goes only with invite.');

    const folder = path.join(dataFolder(), 'host');
    const ask = <Asked extends Order>(asked: Asked) =>
      askHost(folder, { order: asked, text: given.has('new') ? 'new' : rest.join(' ') }) as Promise<
        Awaited<ReturnType<Operator[Asked]>>
      >;
    if (order === 'history') return printListing(given, await ask(order), new Folders(folder, fileStorage()));
    if (order === 'invite') {
      const { link, ssh } = await ask(order);
      return given.print({ link, ssh }, () => invitationText({ link: link ?? undefined, ssh }));
    }
    if (order === 'link') {
      const made = await ask(order);
      return given.print(made, () =>
        [
          `Send this only to ${made.name}. It works once, for a week.`,
          ...(made.link ? [`Link: ${made.link}`, `Code, to type on the page: ${made.code}`] : []),
          `In a terminal: ${made.ssh}`,
        ].join('\n'),
      );
    }
    if (order === 'who') {
      const people = await ask(order);
      const rows = people.map(({ name, doing, table, address, fingerprint }) =>
        [name, doing, table, address, fingerprint].map((cell) => cell ?? '-'),
      );
      return given.print(people, () => tableOr(rows, 'Nobody is connected.'));
    }
    if (order === 'standings') {
      const standings = await ask(order);
      const rows = standings.map(({ game, place, name, rating, games, wins }) => [
        game,
        `${place}.`,
        name,
        String(rating),
        `${plural(wins, 'win')} in ${plural(games, 'game')}`,
      ]);
      return given.print(standings, () => tableOr(rows, 'No rated game has been finished yet.'));
    }
    if (order === 'bans') {
      const bans = (await ask(order)).map(({ name, address = null, seenAt = [], since }) => ({
        name,
        address,
        seenAt,
        since,
      }));
      const rows = bans.map(({ name, address, seenAt, since }) =>
        [name, [address ?? 'key', ...seenAt].join(', '), localTime(since)].map(printable),
      );
      return given.print(bans, () => tableOr(rows, 'Nobody is banned.'));
    }
    const outcome = await ask(order);
    return given.print(outcome, () => outcome.message);
  },
};
