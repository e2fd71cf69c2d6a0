import { Refusal } from '../../../base/refusal';
import { quoted } from '../../../base/words';
import type { Standing } from '../coach/standing';
import type { Ending } from '../moves';
import { LAST_PHASE } from '../phases';

const MAX_SEATS = 4;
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
