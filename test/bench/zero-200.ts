import { report } from './figures';
import { clueOptions, match } from './zero';

const optionsOf = (seed) => ({ ...clueOptions(seed), target: 200 });

export async function measure() {
  const fromBothSeats = { optionsOf, boards: 500 };
  const asStarter = { optionsOf, boards: 1500, starters: [0] };
  report('expert against random', ...(await match(['expert', 'random'], fromBothSeats)));
  report('expert against novice', ...(await match(['expert', 'novice'], fromBothSeats)));
  report('the starter, of two experts', ...(await match(['expert', 'expert'], asStarter)));
  report('  with no special in the first round', ...(await match(['held', 'held'], asStarter)));
}
