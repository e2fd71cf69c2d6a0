import { type Bound, keyList } from './bindings';
import { Clickable } from './clickable';
import { Lines } from './lines';
import { memoPanel } from './memo-panel';
import { Speech } from './speech';
import { widthOf } from './text';
import { useWindow } from './window';

const GAP = '  ';

function hintOf({ binding, label = '' }: Bound) {
  const { keys, shown = keys[0] ?? '', isLasting = false, about } = binding;
  return {
    shown,
    label,
    isLasting,
    spoken: `Key ${/^[ -~]+$/.test(shown) ? shown : keyList(keys)}: ${about}`,
    /** The key that a click presses. A hint that stands for a choice of keys has none. */
    clicked: keys.includes(shown) ? shown : undefined,
  };
}

type Hint = ReturnType<typeof hintOf>;

const hintWidth = ({ shown, label }: Hint) => widthOf(`${shown} ${label}${GAP}`);

/** Where there is no room for all, the later hints go first, but never the lasting ones. */
function fitting(hints: readonly Hint[], width: number): Hint[] {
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
  const hints = bindings.map(hintOf);
  const shown = fitting(hints, size.width - 2);
  const hintAt = (x: number) => {
    let end = 1;
    return shown.find((hint) => {
      end += hintWidth(hint);
      return x < end;
    });
  };
  const line = shown.map((hint) => `${theme.strong(hint.shown)} ${theme.muted(hint.label)}`).join(GAP);
  return (
    <Clickable onClick={({ x }) => hintAt(x)?.clicked}>
      <Speech texts={hints.map(({ spoken }) => spoken)} once />
      <Lines width={size.width} lines={[` ${line}`]} />
    </Clickable>
  );
}

/** A hint for each of these bindings. A click on a hint presses its key. */
export const Footer = memoPanel(Hints, ['context']);
