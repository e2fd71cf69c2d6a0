import { allGames } from '../../games/registry';
import { useTextField } from '../../kit/input/text-field';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { MAX_NAME_LENGTH } from '../../match/names';
import type { HostService } from '../../service/contract';
import { openingSetup, PERSON } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { TableScreen } from '../table/table-screen';

/** Whatever is chosen here leads back to the lobby, not to this menu. */
export function FriendsScreen({ service }: { readonly service: HostService }) {
  const { replace, back } = useNavigation();
  const field = useTextField();
  const goTo = async (code: string) => replace(<TableScreen client={await service.visit(code)} />);
  const menu = useHighlight<MenuItem>([
    ...allGames.map((game) => ({
      id: game.id,
      label: `${game.title} with friends`,
      about: 'Open a table, public or private, and get a code for others to join with.',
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
    {
      id: 'name',
      label: 'Change my name',
      about: 'No two players on this host can have the same name.',
      choose: () =>
        field.ask({
          question: 'Your name',
          maxLength: MAX_NAME_LENGTH,
          accept: (name) => service.rename(name).then(back),
        }),
    },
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
