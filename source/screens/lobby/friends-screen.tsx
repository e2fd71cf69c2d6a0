import { parseTicket } from '../../base/ticket';
import { allGames } from '../../games/registry';
import { useTextField } from '../../kit/input/text-field';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { useWindow } from '../../kit/window';
import type { HostService } from '../../service/contract';
import { DeviceLinkScreen, DevicesScreen } from '../devices/devices-screen';
import { openingSetup, PERSON } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { InvitationScreen } from '../table/link-screen';
import { TableScreen } from '../table/table-screen';

/** It has room for a whole link. */
const MAX_CODE_LENGTH = 200;

/** Whatever is chosen here leads back to the lobby, not to this menu. */
export function FriendsScreen({ service }: { readonly service: HostService }) {
  const { replace } = useNavigation();
  const field = useTextField();
  const { abilities, tellPage } = useWindow();
  const goTo = async (ticket: string) => {
    const { code, deviceCode } = parseTicket(ticket);
    if (deviceCode !== undefined && abilities.page) return tellPage({ goTo: { ticket } });
    replace(<TableScreen client={await service.visit(code ?? ticket)} />);
  };
  const isGuest = service.state().host?.wayBack !== undefined;
  const devices = [
    {
      id: 'device',
      label: 'Play on another device',
      about: 'Get a link and a code that make another phone or browser you, with your games.',
      choose: async () => replace(<DeviceLinkScreen made={await service.identity.linkFor()} />),
    },
    {
      id: 'devices',
      label: 'Your devices',
      about: 'See which browsers and keys play as you, and sign one out.',
      choose: () => replace(<DevicesScreen service={service} />),
    },
  ];
  const menu = useHighlight<MenuItem>([
    ...allGames.map((game) => ({
      id: game.id,
      label: `${game.title} with friends`,
      about: 'Open a table, public or private, and invite others to it.',
      async choose() {
        const opening = await openingSetup(game, service, { chairs: [{ kind: PERSON }, { kind: PERSON }] });
        replace(<SetupScreen game={game} opening={opening} isOneOff />);
      },
    })),
    {
      id: 'code',
      label: 'Enter a table code',
      about: 'Join a table by its code, or watch it if it is full.',
      choose: () => field.ask({ question: 'Table code', maxLength: MAX_CODE_LENGTH, accept: goTo }),
    },
    {
      id: 'invite',
      label: 'Show the link for friends',
      about: 'It leads to the lobby, for newcomers and for those who have lost theirs.',
      choose: () => replace(<InvitationScreen title="The link for friends" />),
    },
    ...(isGuest ? [] : devices),
  ]);
  return (
    <MenuScreen
      title="Play with friends"
      field={field.open}
      banner="Friends"
      tagline="Up to four play. Others can watch, and queue for the next game."
      menu={menu}
    />
  );
}
