// Three players do things at random, and after each step the host is held against what they have been shown.

import { expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { ignoreRefusal } from '../../../source/base/refusal';
import { Random } from '../../../source/games/random';
import { Operator } from '../../../source/host/operator';
import { gamesOf } from '../../../source/host/tables/lists';
import { PATIENCE_MS } from '../../../source/host/tables/notices';
import { DAY } from '../../support/clock';
import { afterKill, bareHost, catchNotices } from '../../support/host';
import { takeTurn } from '../../support/tables';
import { waitUntil } from '../../support/waiting';

const NAMES = ['ann', 'bob', 'cat'];
const GRACE_MS = 60_000;
const OPTIONS = { onTurn: 'program', limits: { 'max-tables': 100, 'max-games': 100 } };

class Model {
  /** By name: the player's window, and the table that it is at. */
  windows = new Map();
  /** By code: what is expected of each table. */
  tables = new Map();
  /** By name: how many rated games they have finished. */
  rated = {};
  notices = catchNotices();
  counts = { notices: 0, messages: 0, results: 0, kills: 0, rematches: 0 };

  constructor(server, seed) {
    this.server = server;
    this.random = new Random(seed, 'model');
    this.startedAt = this.now;
  }

  get now() {
    return this.server.clock.elapsed();
  }

  oneOf(items) {
    return items[this.random.below(items.length)];
  }

  /** What the model knows of one player at one table. */
  at(code, name) {
    const { players } = this.tables.get(code);
    if (!players.has(name)) players.set(name, { unread: 0, mayLoseSeat: false });
    return players.get(name);
  }

  window(name) {
    if (!this.windows.has(name)) this.windows.set(name, { service: this.server.connect(name) });
    return this.windows.get(name);
  }

  arrive(name, client) {
    const { code, terms } = client.state();
    this.goAway(name);
    if (!this.tables.has(code))
      this.tables.set(code, {
        isPrivate: terms.isPrivate,
        seats: [],
        kept: [],
        unkept: [],
        ended: new Set(),
        players: new Map(),
      });
    Object.assign(this.window(name), { client, code });
    Object.assign(this.at(code, name), { awaySince: undefined });
  }

  goAway(name) {
    const window = this.windows.get(name);
    if (window?.code) this.at(window.code, name).awaySince = this.now;
    if (window) Object.assign(window, { client: undefined, code: undefined });
  }

  drop(name) {
    this.goAway(name);
    this.windows.get(name)?.service.logOut();
    this.windows.delete(name);
  }

  /** Does something at the player's table, which shows that they have seen it. */
  async act(name, action) {
    const { client, code, service } = this.window(name);
    if (!client) return;
    const own = this.at(code, name);
    const see = () => {
      Object.assign(own, {
        unread: 0,
        unseenResult: this.isSeated(code, name) ? undefined : own.unseenResult,
      });
      if (own.call) own.call.isOwed = false;
    };
    service.noteKey();
    see();
    const isDone = await Promise.resolve(action(client, code)).then(
      (outcome) => outcome !== false,
      ignoreRefusal,
    );
    this.actor = isDone ? { name, code } : undefined;
  }

  isSeated(code, name) {
    return this.server.host.tables.withCode(code).facts.seats.some((seat) => seat.name === name);
  }

  send(name, type) {
    return this.act(name, (client) => client.send({ type }));
  }

  steps = {
    open: async (name) => {
      const friend = this.oneOf([undefined, ...this.window(name).service.friends()]);
      const seats = [{}, friend ? { keptFor: { name: friend } } : {}, ...this.oneOf([[], [], [{}]])];
      const [pace, table] = [this.oneOf(['live', 'any-time', 'any-time']), this.oneOf(['public', 'private'])];
      const chosen = { board: 'small', order: 'shuffled', pace, table };
      this.arrive(name, await this.window(name).service.create({ game: 'zero', seats, chosen }));
    },
    visit: async (name) => {
      const own = gamesOf(this.server.host, `key of ${name}`).filter(({ isMyMove }) => isMyMove);
      const code = this.oneOf([...own.map((row) => row.code), ...[...this.tables.keys()].slice(-2)]);
      const client = code && (await this.window(name).service.visit(code).catch(ignoreRefusal));
      if (client) this.arrive(name, client);
    },
    answer: (name) =>
      this.act(name, (client, code) => {
        const type = this.oneOf(
          ['accept', 'rematch', 'rematch', 'decline'].filter((one) => client.state().allowed.includes(one)),
        );
        if (type !== 'decline') return type ? client.send({ type }) : false;
        this.at(code, name).mayLoseSeat = true;
        return client.send({ type }).then(() => this.noteMessage(name, client));
      }),
    move: (name) =>
      this.act(name, (client) =>
        client.state().seats[client.state().position?.view.toMove]?.isMine ? takeTurn(client) : false,
      ),
    say: (name) =>
      this.act(name, async (client) => {
        await client.send({ type: 'say', text: `message ${this.counts.messages++}` });
        this.noteMessage(name, client);
      }),
    vote: (name) => this.send(name, 'changePace'),
    resign: (name) => this.send(name, 'resign'),
    leave: async (name) => {
      await this.act(name, (client, code) => {
        this.at(code, name).mayLoseSeat ||= client.state().terms.pace === 'live';
        return client.leave().then(() => false);
      });
      this.goAway(name);
    },
    drop: (name) => this.drop(name),
    wait: () => this.server.clock.advance(this.oneOf([2000, 2000, GRACE_MS, PATIENCE_MS])),
    setClock: () => this.server.clock.shift(this.oneOf([-30 * DAY, -3600_000, 400 * DAY])),
    kill: async () => {
      const { host } = this.server;
      const standings = new Operator(host).standings();
      // The old host must tell nobody when its windows go.
      await host.notices.stop();
      this.server = await afterKill(this.server, OPTIONS);
      await host.shutDown();
      for (const name of NAMES) this.goAway(name);
      this.windows.clear();
      for (const table of this.tables.values()) table.unkept = [];
      this.startedAt = this.now;
      this.counts.kills++;
      expect(new Operator(this.server.host).standings()).toEqual(standings);
    },
  };

  noteMessage(name, client) {
    const { code, company } = client.state();
    const table = this.tables.get(code);
    (company.isKept ? table.kept : table.unkept).push(company.chat.at(-1).text);
    if (company.isKept) for (const other of NAMES) if (other !== name) this.at(code, other).unread++;
  }

  checkSeats(code, table, { facts, stage }) {
    const seats = stage === 'closed' ? [] : facts.seats.flatMap(({ name, cpu }) => (!cpu && name) || []);
    expect(new Set(seats).size).toBe(seats.length);
    const hasLetGo = (name) => {
      const { mayLoseSeat, awaySince = Infinity } = this.at(code, name);
      return mayLoseSeat || (facts.terms.pace === 'live' && this.now - awaySince >= GRACE_MS);
    };
    for (const name of table.seats.filter((other) => !seats.includes(other)))
      expect(hasLetGo(stage === 'closed' ? table.seats[0] : name), `${name}'s seat`).toBe(true);
    for (const name of NAMES) {
      const own = this.at(code, name);
      // Whoever has a window at the table again has a claim to their seat again, unless they have just declined.
      if (this.windows.get(name)?.code === code && !facts.next.gone.includes(`key of ${name}`))
        own.mayLoseSeat = false;
    }
    table.seats = seats;
  }

  checkMessages(table, { facts, stage }) {
    const kept = facts.chat.messages.flatMap(({ isKept, text }) => (isKept ? text : []));
    if (facts.terms.pace === 'any-time' && table.unkept.length > 0) {
      // An adjournment keeps what its players could still see.
      table.kept.push(...table.unkept.splice(0).filter((text) => kept.includes(text)));
    }
    if (stage !== 'closed') expect(kept.toSorted()).toEqual(table.kept.toSorted());
  }

  checkResults(code, table, { games }) {
    for (const game of games.filter(({ finished, id }) => finished && !table.ended.has(id))) {
      table.ended.add(game.id);
      this.counts.results++;
      if (games.length > 1) this.counts.rematches++;
      const names = game.seats.flatMap(({ name, cpu }) => (cpu ? [] : name));
      for (const name of names.length > 1 ? names : []) {
        this.rated[name] = (this.rated[name] ?? 0) + Number(game.hosting.isRated);
        if (name !== this.actor?.name) this.at(code, name).unseenResult = game.id;
      }
    }
  }

  checkRow(code, name, row, { facts, game }) {
    const own = this.at(code, name);
    const isMover = game?.seats[game.toMove]?.name === name;
    if (isMover) expect(row).toMatchObject({ isMyMove: true, event: 'turn' });
    if (own.unseenResult)
      expect(row, `${name}'s result`).toMatchObject({ stage: 'finished', id: own.unseenResult });
    if (row && this.isSeated(code, name)) expect(row.unread).toBeGreaterThanOrEqual(own.unread);
    const isTold =
      row?.event &&
      (row.event !== 'turn' || (facts.terms.pace === 'any-time' && this.tables.get(code).seats.length > 1));
    const key = isTold ? `${row.event} ${row.id} ${row.event === 'turn' ? game.round : ''}` : undefined;
    // A player sees what their own key has brought about, but not a turn that a CPU has since handed back.
    const isAfterCpu = row?.event === 'turn' && own.call !== undefined && facts.seats.some(({ cpu }) => cpu);
    const isActor = this.actor?.name === name && this.actor.code === code && !isAfterCpu;
    const isDue = (call) =>
      call?.isOwed &&
      (!this.windows.has(name) || this.now - Math.max(call.since, this.startedAt) >= PATIENCE_MS);
    // A request can run out in the very moment that its notice falls due.
    const isTooLate = !key && isDue(own.call);
    if (key !== own.call?.key) own.call = key && { key, since: this.now, isOwed: !isActor };
    const fresh = this.notices.filter((notice) => notice.code === code && notice.name === name);
    if (isTooLate) return expect(fresh.length).toBeLessThan(2);
    expect(
      fresh.map(({ event }) => event),
      `notices to ${name}`,
    ).toEqual(isDue(own.call) ? [row.event] : []);
    if (fresh.length > 0) own.call.isOwed = false;
  }

  async check() {
    const { host, clock } = this.server;
    await waitUntil(
      () =>
        !clock.isBusy && host.disk.behind.size === 0 && host.tables.rooms.every((room) => !room.isRushing),
    );
    const rows = Object.fromEntries(NAMES.map((name) => [name, gamesOf(host, `key of ${name}`)]));
    for (const [code, table] of this.tables) {
      const stored = host.tables.withCode(code);
      this.checkSeats(code, table, stored);
      this.checkMessages(table, stored);
      this.checkResults(code, table, stored);
      for (const name of NAMES) {
        const [row, double] = rows[name].filter((other) => other.code === code);
        expect(double).toBeUndefined();
        this.checkRow(code, name, row, stored);
      }
    }
    for (const { name, games } of new Operator(host).standings()) expect(games).toBe(this.rated[name]);
    for (const [name, { service }] of this.windows)
      for (const { code } of service.state().host.tables)
        expect(
          this.tables.get(code).isPrivate && !this.isSeated(code, name),
          'a private table is listed',
        ).toBe(false);
    this.counts.notices += this.notices.splice(0).length;
    this.actor = undefined;
  }
}

const weighted = (weights) =>
  Object.entries(weights).flatMap(([step, weight]) => range(weight).map(() => step));
const ALWAYS = { visit: 1, drop: 1, wait: 2, setClock: 1, kill: 1 };
/** The steps to draw from, by the stage of the player's table. Without one, it is as at one that has closed. */
const STEPS = {
  closed: weighted({ ...ALWAYS, visit: 24, open: 3 }),
  waiting: weighted({ ...ALWAYS, answer: 12, say: 2, leave: 1 }),
  playing: weighted({ ...ALWAYS, move: 14, say: 3, vote: 4, resign: 3, leave: 1 }),
  finished: weighted({ ...ALWAYS, answer: 14, say: 2, leave: 1 }),
};

test.each(['1', '6', '27'])(
  'no seat, message, result or notice is lost or doubled, with seed %s',
  async (seed) => {
    const model = new Model(await bareHost(OPTIONS), seed);
    const done = [];
    for (const _ of range(400)) {
      const name = model.oneOf(NAMES);
      const step = model.oneOf(STEPS[model.windows.get(name)?.client?.state().stage ?? 'closed']);
      done.push(`${name} ${step}`);
      try {
        await model.steps[step](name);
        await model.check();
      } catch (error) {
        throw Object.assign(error, { message: `after ${done.slice(-12).join(', ')}: ${error.message}` });
      }
    }
    // A run that reached none of one kind would prove nothing about it.
    expect(Object.entries(model.counts).filter(([, count]) => count === 0)).toEqual([]);
  },
);
