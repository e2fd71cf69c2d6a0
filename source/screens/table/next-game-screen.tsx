import type { Game } from '../../games/game';
import { allGames } from '../../games/registry';
import type { MenuItem } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import type { TableClient } from '../../service/contract';
import { openingSetup, PERSON, type SetupDraft, seatsOf } from '../setup/setup';
import { SetupForm } from '../setup/setup-form';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { useService } from '../shell/use-service';

/** Proposes another game, or other options, to the people at a table. */
export function NextGameScreen({ client }: { readonly client: TableClient }) {
  const service = useService();
  const { replace, back } = useNavigation();
  const { game: last, chosen, terms, next, seats } = client.state();
  const names = next?.seats.flatMap(({ name }) => name ?? []) ?? [];

  async function setUp(game: Game) {
    const isSame = game.id === last;
    const kinds = [...names.map(() => PERSON), ...seats.flatMap(({ cpu }) => (isSame && cpu) || [])];
    while (kinds.length < game.seatLimits.min) kinds.push(game.standardCpus[0] ?? PERSON);
    const opening = await openingSetup(game, service, { chairs: kinds.map((kind) => ({ kind })) });
    const submit = (setup: SetupDraft) => ({
      label: 'Propose it',
      about: 'It starts when everyone has agreed.',
      async choose() {
        const cpus = seatsOf(setup).flatMap(({ cpu }) => cpu ?? []);
        await client.send({ type: 'propose', proposal: { game: game.id, chosen: setup.chosen, cpus } });
        back();
      },
    });
    replace(
      <SetupForm
        game={game}
        opening={
          isSame ? { ...opening, chosen: { ...chosen, rated: terms.isRated ? 'yes' : 'no' } } : opening
        }
        group={names}
        submit={submit}
        isOneOff
      />,
    );
  }

  const menu = useHighlight<MenuItem>(
    allGames.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.tagline,
      choose: () => setUp(game),
    })),
    last,
  );
  return (
    <MenuScreen
      title="Next game"
      banner="Next game"
      tagline="The table stays together, once everyone agrees."
      menu={menu}
    />
  );
}
