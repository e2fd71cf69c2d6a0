import { keysATurn } from '../support/key-count';
import { report } from './figures';

export function measure() {
  for (const [name, players] of Object.entries({ 'two players': 'Ann,Bob', solitaire: 'Ann' })) {
    const { byFace, withoutMatch, byPosition } = keysATurn(players, 200);
    report(`${name}: a turn by face`, byFace, 'keys', 7);
    report(`${name}: by face, without m`, withoutMatch, 'keys');
    report(`${name}: a key for each die`, byPosition, 'keys');
  }
}
