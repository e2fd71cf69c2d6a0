import { allGames } from '../../games/registry';
import { useTextField } from '../../kit/input/text-field';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { DEVICE_LINK_MINUTES, type HostService } from '../../service/contract';
import { openingSetup, PERSON } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { LinkScreen } from '../table/link-screen';
import { TableScreen } from '../table/table-screen';

const DEVICE_TEXT = `Open this on your other device. It works once, within ${DEVICE_LINK_MINUTES} minutes. Whoever opens it plays as you, so send it to nobody else.`;

/** Whatever is chosen here leads back to the lobby, not to this menu. */
export function FriendsScreen({ service }: { readonly service: HostService }) {
  const { replace } = useNavigation();
  const field = useTextField();
  const goTo = async (code: string) => replace(<TableScreen client={await service.visit(code)} />);
  const { hasPage, wayBack } = service.state().host ?? {};
  const otherDevice = {
    id: 'device',
    label: 'Play on another device',
    about: 'Get a link that makes a phone or another browser you, with your games.',
    choose: async () =>
      replace(
        <LinkScreen title="Play on another device" text={DEVICE_TEXT} link={await service.deviceLink()} />,
      ),
  };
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
      choose: () => field.ask({ question: 'Table code', maxLength: 10, accept: goTo }),
    },
    ...(hasPage && !wayBack ? [otherDevice] : []),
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
