import type { Flags, Invocation } from '../games/command';
import { oneOf } from '../games/words';
import { PALETTES, type Settings, SPEEDS } from '../kit/settings';

export const SETTING_FLAGS: Flags = {
  speed: { value: 'NAME', about: `pace of CPUs and animation: ${SPEEDS.join(', ')}` },
  palette: { value: 'NAME', about: PALETTES.join(', ') },
  ascii: { about: 'draw with ASCII alone' },
  'no-ascii': { about: 'draw with box characters, whatever the settings say' },
  'screen-reader': { about: 'print plain sentences in order, and draw nothing' },
  'no-screen-reader': { about: 'draw the dashboard, whatever the settings say' },
};

/** Flags hold for one run. Only the settings screen changes what is remembered. */
export function settingsGiven(given: Invocation): Partial<Settings> {
  const speed = given.text('speed');
  const palette = given.text('palette');
  const isStated = (flag: string) => given.has(flag) || given.has(`no-${flag}`);
  return {
    ...(speed !== undefined && { speed: oneOf('--speed', speed, SPEEDS) }),
    ...(palette !== undefined && { palette: oneOf('--palette', palette, PALETTES) }),
    ...(isStated('ascii') && { ascii: given.has('ascii') }),
    ...(isStated('screen-reader') && { screenReader: given.has('screen-reader') }),
  };
}
