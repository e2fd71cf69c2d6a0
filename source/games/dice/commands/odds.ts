import { columns } from '../../columns';
import { type Command, JSON_FLAG } from '../../command';
import { bestOdds, solitaireAverage } from '../coach/best-play';
import { PHASE_NUMBERS, phaseNumbered } from '../phases';

export const command: Command = {
  usage: 'odds [--json]',
  about:
    'For each phase: the best chance of making it in one turn, and the most points to expect from that turn.',
  example: 'odds',
  flags: JSON_FLAG,
  run(given) {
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
