import { useCallback } from 'react';
import { plural } from '../../base/words';
import { cardLines, dateAt, markOf, nextGameText, nextMidnight, type PhaseMark } from '../../games/daily';
import type { PlayFrame } from '../../games/panels/game-screen';
import { useCountdown } from '../../kit/hooks';
import { Lines } from '../../kit/lines';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, center, left, widthOf, wrap } from '../../kit/paint/text';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { screensOf } from '../shell/registry';
import { useSavedGames } from '../shell/use-service';

const CARD_WIDTH = 36;
const LEGEND =
  'A mark for each phase: A, B or C for how well you played it, and a small letter if it took more than one try.';

const spokenMark = ({ phase, tries, play }: PhaseMark) =>
  `Phase ${phase}: ${plural(tries, 'try', 'tries')}, ${play} play`;

/** Returns the time and draws again each minute, for a sentence on when the next daily game comes. */
export const useMinutes = () => useCountdown(nextMidnight(useWindow().clock.now()), 60_000);

type Props = {
  readonly date: string;
  readonly score: number;
  readonly frame: PlayFrame;
  readonly game: string;
};

/** The end of a daily game. The card has no border, so that it can be copied off the screen. */
export function DailyScreen({ date, score, frame, game }: Props) {
  const comparison = screensOf(game).comparison?.(score);
  const window = useWindow();
  const { theme } = window;
  const { found: card, instead } = useSavedGames(
    useCallback((service: GameService) => service.dailyCard(date), [date]),
  );
  const now = useMinutes();
  const { isTouch, abilities } = window;
  const how = isTouch
    ? 'Copy it'
    : abilities.page
      ? 'c copies it'
      : 'c copies it, and it stays here when you quit';
  const next = date < dateAt(now) ? "Today's game is waiting in the menu." : nextGameText(now);
  const notes = card
    ? [LEGEND, ...(comparison ? [comparison] : []), `${how}: it spoils no dice. ${next}`]
    : [];
  const lines = card ? cardLines(card, true) : [];
  const paints = { good: theme.fill.green, fair: theme.fill.orange, poor: theme.fill.red };
  const marks = card?.phases.map((phase) => paints[phase.play](` ${markOf(phase, true)} `)).join('') ?? '';
  return (
    <Screen
      title="Daily game"
      status={[date]}
      notice={frame.notice}
      bindings={frame.bindings}
      share={card && { name: 'card', text: cardLines(card, window.ascii).join('\n') }}
      isAsking={frame.isAsking}
      onLeave={frame.onLeave}
    >
      {({ width, height }) => {
        const shown = card ? lines.map((line, row) => (row === 1 ? marks : theme.strong(line))) : [instead];
        const cardWidth = Math.min(width, Math.max(CARD_WIDTH, ...shown.map(widthOf)));
        const words = [
          '',
          ...shown.map((line) => left(line, cardWidth)),
          '',
          ...notes.flatMap((sentence) => wrap(sentence, width - 2)).map(theme.muted),
          '',
          theme.heading(frame.closing),
        ].map((line) => center(line, width));
        const banner = bannerLines(
          [plural(score, 'point'), String(score)],
          { width, height: height - words.length },
          window,
        );
        const padding = blankLines((height - banner.length - words.length) / 2);
        return (
          <>
            <Speech
              texts={
                card
                  ? [
                      ...lines.toSpliced(1, 1),
                      ...card.phases.map(spokenMark),
                      ...notes.slice(1),
                      frame.closing,
                    ]
                  : []
              }
            />
            <Lines width={width} lines={[...padding, ...banner, ...words].slice(-height)} />
          </>
        );
      }}
    </Screen>
  );
}
