import fs from 'node:fs';
import { expect, test } from 'vitest';
import { bestOdds } from '../../source/games/dice/coach/best-play';
import { PHASE_NUMBERS, phaseNumbered } from '../../source/games/dice/phases';
import { allGames } from '../../source/games/registry';
import { LIMITS } from '../../source/ssh/limits';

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

function diagramOf({ config }) {
  const arrows = Object.entries(config.states).flatMap(([state, { always = [], on = {} }]) =>
    [['', always], ...Object.entries(on)].flatMap(([move, transitions]) =>
      [transitions].flat().map((transition) => {
        const { target = state, guard } =
          typeof transition === 'string' ? { target: transition } : transition;
        const label = [move, guard && `[${guard}]`].filter(Boolean).join(' ');
        return `  ${state} --> ${target}${label && `: ${label}`}`;
      }),
    ),
  );
  return ['```mermaid', 'stateDiagram-v2', `  [*] --> ${config.initial}`, ...arrows, '```'];
}

test('the drawn statecharts are current', () =>
  expectSection(
    'architecture',
    'statecharts',
    allGames.flatMap(({ title, machine }) => [`### ${title}`, '', ...diagramOf(machine), '']),
  ));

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
  const rows = Object.entries(LIMITS).map(([name, { standard, about }]) => [
    `\`--${name}\``,
    standard,
    about,
  ]);
  return expectSection('hosting', 'limits', table([['Flag', 'Default', 'Limits'], ...rows]));
});
