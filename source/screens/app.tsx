import { Box } from 'ink';
import { Activity, type ReactElement, useInsertionEffect, useMemo, useState } from 'react';
import { Navigator } from '../kit/navigation';
import type { Settings } from '../kit/settings';
import { themeOf } from '../kit/theme';
import { type Device, SMALLEST, WindowContext } from '../kit/window';
import { ChangeSettingsContext } from './settings-screen';
import { TooSmall } from './too-small';
import { type Venue, VenueContext } from './venue';

type Props = {
  readonly device: Device;
  readonly venue: Venue;
  /** The remembered settings, with any flags laid over them. */
  readonly settings: Settings;
  /** Whether the environment asks for no color. A palette that the player chose still wins. */
  readonly isColorless: boolean;
  /** The stack of screens to begin with. */
  readonly opening: readonly ReactElement[];
};

/** Sentences have no window to fit, but the screens still need a size to work with. */
const SPOKEN_SIZE = { width: 120, height: 40 };

export function App({ device, venue, settings: initial, isColorless, opening }: Props) {
  const [settings, setSettings] = useState(initial);
  const { palette, ascii, screenReader, speed } = settings;
  const window = useMemo(
    () => ({
      ...device,
      ...{ palette, ascii, screenReader, speed },
      size: screenReader ? SPOKEN_SIZE : device.size,
      theme: themeOf(isColorless && palette === 'auto' ? 'none' : palette),
    }),
    [device, palette, ascii, screenReader, speed, isColorless],
  );
  // Before any other effect, so that the first sentence is not lost on the alternate screen.
  useInsertionEffect(() => device.setSpeaking(screenReader), [device, screenReader]);

  const change = (changed: Partial<Settings>) => {
    setSettings({ ...settings, ...changed });
    return venue.preferences.update(changed);
  };
  const fits = window.size.width >= SMALLEST.width && window.size.height >= SMALLEST.height;
  return (
    <WindowContext value={window}>
      <VenueContext value={venue}>
        <ChangeSettingsContext value={change}>
          <Box flexDirection="column" width={window.size.width}>
            <TooSmall isShown={!fits} />
            <Activity mode={fits ? 'visible' : 'hidden'}>
              <Navigator opening={opening} />
            </Activity>
          </Box>
        </ChangeSettingsContext>
      </VenueContext>
    </WindowContext>
  );
}
