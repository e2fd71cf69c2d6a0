import { Box } from 'ink';
import { useEffect, useState } from 'react';
import { useAnimation } from '../../kit/hooks';
import { Lines } from '../../kit/lines';
import { bannerLines } from '../../kit/paint/big-text';
import { diceHue } from '../../kit/paint/theme';
import { type Size, STANDARD, useWindow } from '../../kit/window';

/** How many frames a flourish has, and how long each lasts. */
export const FLOURISH = { frames: 14, frameMs: 130 };

/** Runs once for each occasion, from the first sight of it too. */
export function useFlourish(occasion: string | undefined) {
  const [begun, begin] = useState<string>();
  useEffect(() => begin(occasion), [occasion]);
  return useAnimation(begun ?? '', begun ? FLOURISH.frames : 0, FLOURISH.frameMs);
}

/** What is being cheered, from its best wording to its shortest, and how many frames are still to come. */
export type Cheer = { readonly wordings: readonly string[]; readonly framesLeft: number };

/** Large letters over the foot of the screen, with the colors running through them. The table stays in sight. */
export function Flourish({ cheer, body }: { readonly cheer: Cheer; readonly body: Size }) {
  const window = useWindow();
  const height = body.height >= 30 ? 5 : body.height >= STANDARD.height - 4 ? 3 : 1;
  const paintAt = (letter: number) => window.theme.ink[diceHue(letter + cheer.framesLeft)];
  const banner = bannerLines(cheer.wordings, { width: body.width - 4, height }, window, paintAt).map(
    (line) => `  ${line}  `,
  );
  const stars = window.theme.warn(
    (cheer.framesLeft % 2 === 0 ? '★   ' : '  ★ ').repeat(body.width).slice(0, body.width),
  );
  const lines = height > 1 ? [stars, ...banner, stars] : banner;
  return (
    <Box position="absolute" marginTop={body.height - lines.length}>
      <Lines width={body.width} lines={lines} />
    </Box>
  );
}
