import { use, useEffect } from 'react';
import { ignoreRefusal } from '../../base/refusal';
import { useFeedback } from '../../kit/feedback';
import type { MenuItem } from '../../kit/menu';
import { ChangeSettingsContext } from '../../kit/window';
import type { Keeping } from '../../service/contract';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { useService } from '../shell/use-service';

/** Saving and loading a copy, here and in the settings. */
export function useCopyItems(keeping: Keeping | undefined): MenuItem[] {
  const service = useService();
  const { show } = useFeedback();
  const change = use(ChangeSettingsContext);
  if (!keeping) return [];
  return [
    {
      id: 'save',
      label: 'Save a copy',
      about: 'One file with your games, settings and practice.',
      choose: async () => show(await keeping.saveCopy()),
    },
    {
      id: 'load',
      label: 'Load a copy',
      about: 'Adds what such a file holds. Nothing here is changed.',
      async choose() {
        const before: Record<string, unknown> = service.preferences();
        show(await keeping.loadCopy());
        // The settings that came with it apply at once.
        const isNew = ([name, value]: [string, unknown]) =>
          typeof value !== 'object' && value !== before[name];
        const taken = Object.entries(service.preferences()).filter(isNew);
        if (taken.length > 0) await change(Object.fromEntries(taken));
      },
    },
  ];
}

export function KeepingScreen({ keeping }: { readonly keeping: Keeping }) {
  const service = useService();
  const { show } = useFeedback();
  useEffect(() => void service.remember({ keepingOffered: true }).catch(ignoreRefusal), [service]);
  const install = {
    id: 'install',
    label: 'Install Tenfold',
    about: 'It gets an icon of its own, and its games are not cleared.',
    choose: async () => show(await keeping.install()),
  };
  return (
    <MenuScreen
      title="Keep your games"
      banner="Tenfold"
      tagline="Your games are only in this browser. Safari clears them after a week away, and a private window when it closes."
      isTaglineSpoken
      menu={useHighlight<MenuItem>([install, ...useCopyItems(keeping)])}
    />
  );
}
