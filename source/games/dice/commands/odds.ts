import { at } from '../../../base/arrays';
import { type Command, type Invocation, JSON_FLAG } from '../../../base/command';
import { Refusal } from '../../../base/refusal';
import { columns, oneOf, percent, quoted } from '../../../base/words';
import { bestOdds, solitaireAverage } from '../coach/best-play';
import type { Standing } from '../coach/standing';
import { winChances } from '../coach/win-chance';
import { ENDINGS, type Ending } from '../moves';
import { bestScore, LAST_PHASE, PHASE_NUMBERS, phaseNumbered } from '../phases';
import { MAX_SEATS } from '../state';

const MAX_TOTAL = 1000;

/** Reads `8:330,9:326`: each seat's phase and total at the start of a round, in the order of play. */
export function parseStanding(text: string, ending: Ending): Standing {
  const parts = text.split(',');
  if (parts.length > MAX_SEATS)
    throw new Refusal(`--standing has ${parts.length} seats, and a table has at most ${MAX_SEATS}.`);
  const seats = parts.map((part) => {
    const [phase = 0, total = 0] = (/^\s*(\d+)\s*:\s*(\d+)\s*$/.exec(part) ?? []).slice(1).map(Number);
    if (phase < 1 || phase > LAST_PHASE || total > MAX_TOTAL)
      throw new Refusal(
        `${quoted(part)} is not PHASE:TOTAL, with a phase from 1 to ${LAST_PHASE} and a total up to ${MAX_TOTAL}, as in 8:330.`,
      );
    return { phase, total, isOut: false, isContender: true };
  });
  return { seats, ending, starter: 0, toMove: 0 };
}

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
      max: bestScore(phase),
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
