import { Box } from 'ink';
import { useState } from 'react';
import { Menu } from '../../../kit/menu';
import { inside, Panel } from '../../../kit/panel';
import { wrap } from '../../../kit/text';
import { type Size, useWindow } from '../../../kit/window';
import { SPECIAL_NAMES, specialNamed } from '../specials/registry';
import type { ZeroControls } from './controls';
import { aimText, pickText } from './turn-text';

type Props = { readonly controls: ZeroControls; readonly size: Size };

function SpecialsMenu({ controls, size }: Props) {
  const [highlighted, setHighlighted] = useState<string>();
  const items = SPECIAL_NAMES.filter((name) => !specialNamed(name).isForCpus).map((id) => {
    const { title, about } = specialNamed(id);
    return { id, label: `${title}: ${about}`, choose: () => controls.chooseSpecial(id) };
  });
  return (
    <Box>
      <Panel title="Your one special" size={size} lines={[]} isActive />
      <Box position="absolute" marginLeft={2} marginTop={1}>
        <Menu
          items={items}
          highlighted={items.find(({ id }) => id === highlighted) ?? items[0]}
          onHighlight={setHighlighted}
          width={inside(size).width}
        />
      </Box>
    </Box>
  );
}

export function TurnPanel({ controls, size }: Props) {
  const { theme } = useWindow();
  const { view, isMine, isChoosing, aim, cursor, typed } = controls;
  if (isChoosing) return <SpecialsMenu controls={controls} size={size} />;

  const [task, hint] = aim ? aimText(aim, view.board, cursor) : pickText(view, isMine);
  const { width } = inside(size);
  const lines = [
    (isMine ? theme.heading : theme.plain)(task),
    ...(typed ? [`Row,column: ${theme.strong(typed)}█`] : []),
    ...wrap(hint, width).map(theme.muted),
  ];
  return <Panel title="This turn" size={size} lines={lines} spoken={() => (isMine ? [task, hint] : [])} />;
}
