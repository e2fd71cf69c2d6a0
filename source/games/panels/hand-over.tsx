import { Box, useInput } from 'ink';
import { useRef } from 'react';
import { at } from '../../base/arrays';
import { useStateFor } from '../../kit/hooks';
import { Lines } from '../../kit/lines';
import { bigText, canWriteBig } from '../../kit/paint/big-text';
import { center, shortName, widthOf } from '../../kit/paint/text';
import { seatHue } from '../../kit/paint/theme';
import { Speech } from '../../kit/speech';
import { isCompact, type Size, TALL, useWindow } from '../../kit/window';
import type { GameView } from '../view';

type Props = { readonly view: GameView; readonly seats: readonly number[]; readonly body: Size };

/** Where several people share a keyboard: a band in the color of whoever is next, until their first key. */
export function HandOver({ view: { players, toMove = -1, turn }, seats, body }: Props) {
  const { theme, ascii, size } = useWindow();
  const change = useRef({ toMove, turn });
  if (change.current.toMove !== toMove) change.current = { toMove, turn };
  const [isSeen, setSeen] = useStateFor<boolean>(change.current);
  const isShown = seats.length > 1 && seats.includes(toMove) && change.current.turn === turn && !isSeen;
  useInput(() => setSeen(true), { isActive: isShown });
  if (!isShown) return null;

  const { name } = at(players, toMove);
  const sentence = `${shortName(name, 24)}, your turn`;
  const isSmall = isCompact(size) && body.height < TALL;
  const big = !ascii && canWriteBig(name.toUpperCase()) ? bigText(name.toUpperCase(), 1) : [];
  const note = '   your turn';
  const large =
    big.length > 0 && widthOf(at(big, 0)) + note.length <= body.width
      ? big.map((line, row) => line + (row === 1 ? note : ' '.repeat(note.length)))
      : ['', sentence, ''];
  const lines = (isSmall ? [`▸▸ ${sentence} ◂◂`] : large).map((line) =>
    theme.fill[seatHue(toMove)](center(line, body.width)),
  );
  return (
    <Box position="absolute" marginTop={isSmall ? 0 : body.height - lines.length}>
      <Speech texts={[sentence]} />
      <Lines width={body.width} lines={lines} />
    </Box>
  );
}
