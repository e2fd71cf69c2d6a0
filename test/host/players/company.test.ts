import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../../source/base/arrays';
import { Refusal } from '../../../source/base/refusal';
import { bareHost } from '../../support/host';
import { pick, setupOf } from '../../support/local';
import { seated } from '../../support/tables';

const say = (talk, text) => talk.send({ type: 'say', text });
const heard = (talk) => talk.state().company.chat.map(({ name, text }) => `${name}: ${text}`);

describe('the lobby', () => {
  test('lists each person once with what they are doing, and gives away no private table', async () => {
    const { connect } = await bareHost();
    const [ann] = await seated([connect('ann'), connect('bob')]);
    await connect('cat').watch(ann.state().code);
    await connect('dan').create(setupOf('dice', 'A,B'));
    await connect('eve').create(setupOf('dice', 'A', { table: 'private' }));
    await connect('fay').lesson('dice');
    await connect('gus').daily();
    connect('hal').close();
    const lobby = connect('ann');
    await (await connect('ivy').create(setupOf('dice', 'A'))).leave();
    expect(lobby.state().company.people.map(({ name, doing }) => `${name} ${doing}`)).toEqual([
      'ivy in the lobby',
      'ann playing Zero to 100',
      'bob playing Zero to 100',
      'cat watching Zero to 100',
      'dan waiting for Phase 10 Dice',
      'eve at a private table',
      'fay learning to play',
      'gus playing the daily game',
    ]);
  });

  test('follows the free seats, the round and the watchers of each table', async () => {
    const { connect } = await bareHost();
    const lobby = connect('cat');
    const [ann, bob] = await seated([connect('ann'), connect('bob')]);
    await connect('dan').create(setupOf('dice', 'A,B,C'));
    await connect('eve').watch(ann.state().code);
    expect(lobby.state().host.tables).toMatchObject([
      { action: 'join', freeSeats: 2, watchers: 0 },
      { action: 'watch', freeSeats: 0, round: 1, watchers: 1 },
    ]);
    for (const column of range(6)) await pick(column < 3 ? ann : bob, column % 3, Number(column > 2));
    expect(lobby.state().host.tables[1].round).toBe(2);
  });

  test('keeps abandoned tables out of the way of a live one, but not from their own players', async () => {
    const { connect } = await bareHost();
    const abandon = async (name) => {
      const service = connect(name);
      await service.create(setupOf('zero', 'A,B'));
      service.close();
    };
    await abandon('first');
    await seated([connect('ann'), connect('bob')]);
    for (const number of range(9)) await abandon(`p${number}`);
    const listOf = (name) => connect(name).state().host;
    expect(listOf('cat').tables.map(({ names }) => names.join())).toEqual(['ann,bob', 'p8', 'p7', 'p6']);
    expect(listOf('cat').unlisted).toBe(7);
    expect(listOf('first').tables[0]).toMatchObject({ names: ['first'], action: 'return' });
  });
});

describe('chat', () => {
  test("in the lobby and at each table is heard only there, and is in no file and not in the host's log", async () => {
    const { connect, host, folder, log } = await bareHost();
    const [ann, bob] = await seated([connect('ann'), connect('bob')]);
    const [other] = await seated([connect('cat')], { cpus: ['random'] });
    const lobby = connect('dan');
    await say(ann, 'whisper');
    await say(lobby, 'shout');
    await pick(ann, 0);
    expect([bob, other, connect('eve')].map(heard)).toEqual([['ann: whisper'], [], ['dan: shout']]);
    await host.shutDown();
    const files = fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
    const stored = files
      .filter((file) => fs.statSync(file).isFile())
      .map((file) => fs.readFileSync(file, 'utf8'));
    expect([...stored, ...log].join()).not.toMatch(/whisper|shout/);
  });

  test.each([
    ['\x1b[2Jboo\x07', '\\u{1b}[2Jboo\\u{7}'],
    [' two\r\n[host] lines ', 'two [host] lines'],
    ['abc\u202edef', 'abc\\u{202e}def'],
    [`z${'\u0301'.repeat(40)}`, `z${'\u0301'.repeat(4)}`],
    ['👩‍👧 骰子', '👩‍👧 骰子'],
  ])('keeps %j as plain text', async (text, shown) => {
    const ann = (await bareHost()).connect('ann');
    await say(ann, text);
    expect(heard(ann)).toEqual([`ann: ${shown}`]);
  });

  test('has limits on length, on rate across connections, and on what it holds', async () => {
    const { connect, clock } = await bareHost();
    const ann = connect('ann');
    await expect(say(ann, 'x'.repeat(201))).rejects.toThrow('at most 200 characters');
    await expect(say(ann, '  ')).rejects.toThrow(Refusal);
    for (const number of range(5)) await say(ann, `${number}`);
    await expect(say(connect('ann'), 'more')).rejects.toThrow('Not so fast');
    for (const number of range(60)) {
      clock.advance(1000);
      await say(ann, `${number}`);
    }
    expect(heard(ann)).toHaveLength(50);
  });

  test('of someone who is muted is hidden everywhere, under any name and after a restart, until unmuted', async () => {
    const first = await bareHost();
    const [lobby, bobs] = [first.connect('ann'), first.connect('bob')];
    const [ann, bob] = await seated([lobby, bobs]);
    await say(bob, 'noise');
    await ann.send({ type: 'mute', name: 'bob', isMuted: true });
    await bobs.rename('robert');
    await say(bobs, 'more noise');
    expect([ann, lobby, bob].map(heard)).toEqual([[], [], ['bob: noise']]);
    await first.host.shutDown();

    const { connect } = await bareHost({ folder: first.folder });
    const again = connect('ann');
    await say(connect('bob'), 'still here');
    expect(heard(again)).toEqual([]);
    await again.send({ type: 'mute', name: 'robert', isMuted: false });
    expect(heard(again)).toEqual(['robert: still here']);
  });
});

describe('a name', () => {
  async function hostWith(...names) {
    const { connect } = await bareHost();
    for (const name of names) connect(name);
    return { connect, rename: (name) => connect('newcomer').rename(name) };
  }

  test.each([
    ['Bob', 'Bob\u2800'],
    ['Bob', 'B\u3164ob'],
    ['Bob', 'B0B'],
    ['Ann', '\u13aann'],
    ['Ann', '\u0430nn'],
    ['Ann', 'Ａｎｎ'],
    ['Ann', '𝐀𝐧𝐧'],
    ['Bill', 'BiII'],
    ['Tom', 'Torn'],
    ['Νικος', 'νικος'],
  ])('that is too like %s is refused: %s', async (taken, wanted) => {
    const { rename, connect } = await hostWith(taken);
    await expect(rename(wanted)).rejects.toThrow('Another player goes by');
    expect(connect(wanted, 'another key').state().host.ownName).toMatch(/2$/);
  });

  test.each(['\u2800', '\u2800 \u{1d159}', '\u3164', 'ＣＰＵ1', 'Ꮯpu', '[host]', 'Host', 'x (guеst)'])(
    'that is blank or reserved is refused, and nobody gets it as their first: %j',
    async (wanted) => {
      const { rename, connect } = await hostWith();
      await expect(rename(wanted)).rejects.toThrow(Refusal);
      expect(connect(wanted).state().host.ownName).toBe('player');
    },
  );

  test.each(['Anna', 'Änn', 'Аня', 'Ghost', '安'])(
    'that only resembles Ann is allowed: %s',
    async (wanted) => {
      const { rename, connect } = await hostWith('Ann');
      await rename(wanted);
      expect(connect('newcomer').state().host.ownName).toBe(wanted);
    },
  );
});
