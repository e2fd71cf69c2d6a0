import { useInput } from 'ink';
import { Activity, type ReactElement, type ReactNode, useEffect, useInsertionEffect, useState } from 'react';
import type { Settings } from '../../base/settings';
import { useFeedback } from '../../kit/feedback';
import { InterruptionContext } from '../../kit/frame';
import { Column, Lines } from '../../kit/lines';
import { Navigator } from '../../kit/navigation';
import { blankLines, center, wrap } from '../../kit/paint/text';
import { themeOf } from '../../kit/paint/theme';
import { ChangeSettingsContext, type Device, SMALLEST, useWindow, WindowContext } from '../../kit/window';
import type { GameService } from '../../service/contract';
import { ClaimScreen } from '../devices/claim-screen';
import { FeedbackProvider } from './feedback-provider';
import { ServiceContext, useService, useTurns } from './use-service';

/**
 * Says that the window is too small. It is always mounted, because Ink stops reading its input whenever
 * nothing at all listens.
 */
function TooSmall({ isShown }: { readonly isShown: boolean }) {
  const { size, quit } = useWindow();
  useInput((input) => isShown && input === 'q' && quit());
  if (!isShown) return null;
  const text = [
    `Window too small: ${size.width}×${size.height}`,
    `Tenfold needs ${SMALLEST.width}×${SMALLEST.height}.`,
    'Enlarge it to go on, or press q to quit.',
  ].flatMap((sentence) => wrap(sentence, size.width));
  const lines = [...blankLines((size.height - text.length) / 2), ...text].slice(0, size.height);
  return <Lines width={size.width} lines={lines.map((line) => center(line, size.width))} />;
}

/** Says on any screen that it has become the player's move at another table. */
function TurnNews() {
  const turns = useService().host?.turns;
  const { show } = useFeedback();
  useEffect(() => {
    let told = turns?.state().news;
    return turns?.subscribe(() => {
      const { news } = turns.state();
      if (news !== told) show(news?.text);
      told = news;
    });
  }, [turns, show]);
  return null;
}

/** Lets a browser's request for a name come up on any screen. */
function Claims({ children }: { readonly children: ReactNode }) {
  const { host } = useService();
  const isAsked = useTurns(({ claim }) => claim !== undefined);
  const notice = 'A new browser is waiting to be let in. Close this field to answer.';
  const claim = host && isAsked ? { screen: <ClaimScreen service={host} />, notice } : undefined;
  return <InterruptionContext value={claim}>{children}</InterruptionContext>;
}

type Props = {
  readonly device: Device;
  readonly service: GameService;
  /** The remembered settings, with any flags laid over them. */
  readonly settings: Settings;
  /** The stack of screens to begin with. */
  readonly opening: readonly ReactElement[];
  /** A message that is shown until the first key. */
  readonly message?: string;
};

/** A screen reader's sentences have no window to fit, but the screens still need a size to work with. */
export const SPOKEN_SIZE = { width: 120, height: 40 };

export function App({ device, service, settings: initial, opening, message }: Props) {
  const [settings, setSettings] = useState(initial);
  const { screenReader, mouse, alerts } = settings;
  const window = {
    ...settings,
    ...device,
    ascii: settings.ascii || !device.abilities.hasUnicode,
    size: settings.screenReader ? SPOKEN_SIZE : device.size,
    isTouch: device.abilities.page === 'touch',
    theme: themeOf(settings.palette, device.abilities),
  };
  // This runs before any other effect, so that the first sentence is not lost on the alternate screen.
  useInsertionEffect(
    () => device.setMode({ screenReader, mouse, alerts }),
    [device, screenReader, mouse, alerts],
  );

  const change = (changed: Partial<Settings>) => {
    setSettings({ ...settings, ...changed });
    return service.remember(changed);
  };
  const fits = window.size.width >= SMALLEST.width && window.size.height >= SMALLEST.height;
  return (
    <WindowContext value={window}>
      <ServiceContext value={service}>
        <ChangeSettingsContext value={change}>
          <FeedbackProvider opening={message}>
            <TurnNews />
            <Column width={window.size.width}>
              <TooSmall isShown={!fits} />
              <Activity mode={fits && !device.isAway ? 'visible' : 'hidden'}>
                <Claims>
                  <Navigator opening={opening} />
                </Claims>
              </Activity>
            </Column>
          </FeedbackProvider>
        </ChangeSettingsContext>
      </ServiceContext>
    </WindowContext>
  );
}
