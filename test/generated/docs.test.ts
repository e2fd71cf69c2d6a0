import fs from 'node:fs';
import { expect, test } from 'vitest';
import { bestOdds } from '../../source/games/dice/coach/best-play';
import { PHASE_NUMBERS, phaseNumbered } from '../../source/games/dice/phases';
import { gameNamed } from '../../source/games/registry';
import { roomMachine } from '../../source/room/machine';
import { defaultText, LIMITS } from '../../source/session/limits';

/** Rewrites the lines between two marks of a page when generating, and otherwise checks them. */
function expectSection(page, name, lines) {
  const section = new RegExp(`(<!-- ${name} -->\n)[^]*?(<!-- end -->)`);
  const text = fs.readFileSync(`docs/${page}.md`, 'utf8');
  expect(text).toMatch(section);
  const current = text.replace(section, (_, start, end) => `${start}${lines.join('\n')}\n${end}`);
  return expect(current).toMatchFileSnapshot(`../../docs/${page}.md`);
}

const table = ([heading, ...rows]) =>
  [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);

function arrowsFrom(node, nameOf) {
  const { always = [], after = {}, invoke = {}, on = {} } = node.config;
  const triggers = [
    ['', always],
    ...Object.entries(after).map(([delay, transitions]) => [`after ${delay}`, transitions]),
    ['done', invoke.onDone ?? []],
    ['error', invoke.onError ?? []],
    ...Object.entries(on),
  ];
  const targetOf = (path) => {
    if (path.startsWith('#')) return node.machine.getStateNodeById(path);
    return path.split('.').reduce((parent, key) => (key ? parent.states[key] : node), node.parent);
  };
  const guardName = (guard) => {
    if (!guard.guards) return guard.type ?? guard;
    const names = guard.guards.map(guardName);
    return { and: names.join(', '), or: names.join(' or '), not: `not ${names[0]}` }[guard.name];
  };
  return triggers.flatMap(([trigger, transitions]) =>
    [transitions].flat().flatMap((transition) => {
      const { target, guard } = typeof transition === 'string' ? { target: transition } : transition;
      if (!target && node.type !== 'atomic') return [];
      const label = [trigger, guard && `[${guardName(guard)}]`].filter(Boolean).join(' ');
      return `${nameOf(node)} --> ${nameOf(target ? targetOf(target) : node)}${label && `: ${label}`}`;
    }),
  );
}

/** A chart, or one region of it. The regions of a parallel state get diagrams of their own. */
function diagramOf(root) {
  const within = (node) => (node.type === 'compound' ? Object.values(node.states) : []);
  const nesting = (node) => [
    `[*] --> ${node.config.initial}`,
    ...within(node)
      .filter(({ type }) => type === 'compound')
      .flatMap((inner) => [
        `state ${inner.key} {`,
        ...nesting(inner).map((line) => `  ${line}`),
        ...within(inner).map(({ key }) => `  ${key}`),
        '}',
      ]),
  ];
  const descendants = (node) => Object.values(node.states).flatMap((inner) => [inner, ...descendants(inner)]);
  const leaving = (node) =>
    descendants(node)
      .flatMap((inner) => arrowsFrom(inner, (other) => (other.parent === root ? other.key : node.key)))
      .filter((arrow) => !arrow.includes(`--> ${node.key}`));
  const arrows = (node) => [
    ...arrowsFrom(node, (other) => (other === root ? 'any' : other.key)),
    ...(node.type === 'parallel' ? new Set(leaving(node)) : within(node).flatMap(arrows)),
  ];
  return [
    '```mermaid',
    'stateDiagram-v2',
    ...[...nesting(root), ...arrows(root)].map((line) => `  ${line}`),
    '```',
  ];
}

test('the drawn statecharts are current', () => {
  const { waiting, playing, finished } = roomMachine.states;
  const { moves, turn, seats } = playing.states;
  const charts = [
    ...['dice', 'zero'].map(gameNamed).map(({ title, machine }) => [title, machine.root]),
    ['A room', roomMachine.root],
    ['In a waiting room: whether anyone is there', waiting.states.room],
    ['In a finished room: the result', finished.states.outcome],
    ['Before and between games: each seat', waiting.states.absences.states.seat0],
    ['In a playing room: the moves', moves],
    ['In a playing room: the time for a turn', turn],
    ['In a playing room: each seat', seats.states.seat0],
  ];
  return expectSection(
    'architecture',
    'statecharts',
    charts.flatMap(([title, chart]) => [`### ${title}`, '', ...diagramOf(chart), '']),
  );
});

test('the table of odds is current', () => {
  const rows = PHASE_NUMBERS.map((phase) => {
    const { description, bestScore } = phaseNumbered(phase);
    const { chance, points } = bestOdds(phase);
    return [phase, description, `${(100 * chance).toFixed(2)}%`, points.toFixed(2), bestScore];
  });
  return expectSection(
    'strategy',
    'odds',
    table([['Phase', 'Needs', 'Best chance', 'Best expected points', 'Highest score'], ...rows]),
  );
});

test('the table of limits is current', () => {
  const rows = Object.entries(LIMITS).map(([name, { about }]) => [`\`--${name}\``, defaultText(name), about]);
  return expectSection('hosting', 'limits', table([['Flag', 'Default', 'Limits'], ...rows]));
});
