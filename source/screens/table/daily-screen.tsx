import { useCallback } from 'react';
import { plural } from '../../base/words';
import { cardLines, dateAt, nextGameText, nextMidnight } from '../../games/daily';
import type { PlayFrame } from '../../games/panels/game-screen';
import { useCountdown } from '../../kit/hooks';
import { Lines } from '../../kit/lines';
import { bannerLines } from '../../kit/paint/big-text';
import { blankLines, center, left, wrap } from '../../kit/paint/text';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { useWindow } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { useSavedGames } from '../shell/use-service';

const CARD = { width: 33, height: 4 };

/** Returns the time and draws again each minute, for a sentence on when the next daily game comes. */
export const useMinutes = () => useCountdown(nextMidnight(useWindow().clock.now()), 60_000);

type Props = { readonly date: string; readonly score: number; readonly frame: PlayFrame };

/** The end of a daily game. The card has no border, so that it can be copied off the screen. */
export function DailyScreen({ date, score, frame }: Props) {
  const window = useWindow();
  const { theme } = window;
  const { found: card, instead } = useSavedGames(
    useCallback((service: GameService) => service.dailyCard(date), [date]),
  );
  const now = useMinutes();
  const pasteIt = `Paste it to friends: it spoils no dice${window.abilities.page ? '' : ', and stays on your terminal when you quit'}.`;
  const closing = [pasteIt, date < dateAt(now) ? "Today's game is waiting in the menu." : nextGameText(now)];
  const told = card ? cardLines(card) : [];
  return (
    <Screen
      title="Daily game"
      status={[date]}
      notice={frame.notice}
      bindings={frame.bindings}
      share={card && { name: 'card', text: told.join('\n') }}
      isAsking={frame.isAsking}
      onLeave={frame.onLeave}
    >
      {({ width, height }) => {
        const words = [
          '',
          ...[
            ...(card ? told.map((line) => theme.strong(left(line, CARD.width))) : [instead]),
            ...blankLines(CARD.height),
          ].slice(0, CARD.height),
          '',
          ...closing.flatMap((sentence) => wrap(sentence, width - 2)).map(theme.muted),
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
                card ? [...told.map((line) => line.replace(/ \[.*/, '')), ...closing, frame.closing] : []
              }
            />
            <Lines width={width} lines={[...padding, ...banner, ...words]} />
          </>
        );
      }}
    </Screen>
  );
}
