import type { Bound } from './bindings';
import { Clickable } from './clickable';
import { Lines } from './lines';
import { memoPanel } from './memo-panel';
import { Speech } from './speech';
import { widthOf } from './text';
import { useWindow } from './window';

const GAP = '  ';

const hintWidth = ({ shown, label = '' }: Bound) => widthOf(`${shown} ${label}${GAP}`);

/** Where there is no room for all, the later hints go first, but never the lasting ones. */
function fitting(hints: readonly Bound[], width: number): Bound[] {
  let room = width + GAP.length;
  const wanted = hints.toSorted((one, other) => Number(other.isLasting) - Number(one.isLasting));
  const kept = wanted.filter((hint) => {
    if (hintWidth(hint) > room) return false;
    room -= hintWidth(hint);
    return true;
  });
  return hints.filter((hint) => kept.includes(hint));
}

function Hints({ bindings }: { readonly bindings: readonly Bound[] }) {
  const { size, theme } = useWindow();
  const hints = bindings.filter(({ label }) => label);
  const shown = fitting(hints, size.width - 2);
  const hintAt = (x: number) => {
    let end = 1;
    return shown.find((hint) => {
      end += hintWidth(hint);
      return x < end;
    });
  };
  const line = shown.map((hint) => `${theme.strong(hint.shown)} ${theme.muted(hint.label ?? '')}`).join(GAP);
  return (
    <Clickable onClick={({ x }) => hintAt(x)?.clicked}>
      <Speech texts={hints.map(({ spoken, about }) => `Key ${spoken}: ${about}`)} once />
      <Lines width={size.width} lines={[` ${line}`]} />
    </Clickable>
  );
}

/** The keys that apply now. A click on a hint presses its key. */
export const Footer = memoPanel(Hints, ['run']);
