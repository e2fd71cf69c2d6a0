import { type Bound, keyList } from './input/bindings';
import { Clickable } from './input/clickable';
import { Lines } from './lines';
import { widthOf } from './paint/text';
import { Speech } from './speech';
import { useWindow } from './window';

const GAP = '  ';

const shownKeys = ({ binding }: Bound) => binding.shown ?? binding.keys[0] ?? '';

const hintWidth = (hint: Bound) => widthOf(shownKeys(hint)) + 1 + widthOf(hint.label ?? '') + GAP.length;

function spokenHint(hint: Bound): string {
  const shown = shownKeys(hint);
  return `Key ${/^[ -~]+$/.test(shown) ? shown : keyList(hint.binding.keys)}: ${hint.binding.about}`;
}

/** Where there is no room for all, the later hints go first, but never the lasting ones. */
function fitting(hints: readonly Bound[], width: number): Bound[] {
  let room = width + GAP.length;
  const takesRoom = (hint: Bound) => {
    const wanted = hintWidth(hint);
    if (wanted > room) return false;
    room -= wanted;
    return true;
  };
  const lasting = hints.filter((hint) => hint.binding.isLasting && takesRoom(hint));
  return hints.filter((hint) => (hint.binding.isLasting ? lasting.includes(hint) : takesRoom(hint)));
}

/** The key that a click in this column presses. A hint that stands for a choice of keys has none. */
function keyAt(hints: readonly Bound[], x: number): string | undefined {
  let end = 1;
  const clicked = hints.find((hint) => {
    end += hintWidth(hint);
    return x < end;
  });
  return clicked?.binding.keys.find((key) => key === shownKeys(clicked));
}

/** A hint for each of these bindings. A click on a hint presses its key. */
export function Footer({ bindings }: { readonly bindings: readonly Bound[] }) {
  const { size, theme } = useWindow();
  const shown = fitting(bindings, size.width - 2);
  const line = shown
    .map((hint) => `${theme.strong(shownKeys(hint))} ${theme.muted(hint.label ?? '')}`)
    .join(GAP);
  return (
    <Clickable onClick={({ x }) => keyAt(shown, x)}>
      <Speech texts={() => bindings.map(spokenHint)} once />
      <Lines width={size.width} lines={[` ${line}`]} />
    </Clickable>
  );
}
