import { at } from '../../../base/arrays';
import { columns } from '../../../base/columns';
import { type Command, type Invocation, JSON_FLAG } from '../../../base/command';
import { Refusal } from '../../../base/refusal';
import { oneOf, percent } from '../../../base/words';
import { bestOdds, solitaireAverage } from '../coach/best-play';
import { winChances } from '../coach/win-chance';
import { ENDINGS } from '../moves';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';
import { parseStanding } from './standing';

function printWinChances(given: Invocation, text: string) {
  const standing = parseStanding(text, oneOf('--ending', given.text('ending') ?? ENDINGS[0], ENDINGS));
  const winChance = winChances(standing);
  const rows = standing.seats.map(({ phase, total }, seat) =>
    [seat + 1, phase, total, percent(at(winChance, seat))].map(String),
  );
  return given.print({ winChance }, () => columns([['Seat', 'Phase', 'Total', 'Chance to win'], ...rows]));
}

export const command: Command = {
  usage: 'odds [--standing LIST [--ending NAME]] [--json]',
  about:
    'For each phase: the best chance of making it in one turn, and the most points to expect from that turn.\n' +
    "With --standing: each seat's chance of winning from there, if all play much as the expert does.",
  example: 'odds --standing 8:330,9:326',
  flags: {
    standing: {
      value: 'LIST',
      about: 'PHASE:TOTAL for each seat at the start of a round, with any five-phase bonus in the total',
    },
    ending: { value: 'NAME', about: `with --standing: ${ENDINGS.join(', ')}` },
    ...JSON_FLAG,
  },
  run(given) {
    const standing = given.text('standing');
    if (standing !== undefined) return printWinChances(given, standing);
    if (given.has('ending')) throw new Refusal('--ending goes with --standing.');
    const phases = PHASE_NUMBERS.map((phase) => ({
      phase,
      ...bestOdds(phase),
      max: phaseNumbered(phase).bestScore,
    }));
    const solitaire = solitaireAverage();
    const rows = phases.map(({ phase, chance, points, max }) => [
      String(phase).padStart(5),
      phaseNumbered(phase).description,
      `${(100 * chance).toFixed(1)}%`.padStart(11),
      points.toFixed(1).padStart(14),
      String(max).padStart(3),
    ]);
    return given.print({ phases, solitaire }, () => {
      const table = columns([['Phase', 'Needs', 'Best chance', 'Average points', 'Max'], ...rows]);
      return `${table}\n\nBest play in solitaire averages ${solitaire.toFixed(2)} points.`;
    });
  },
};
