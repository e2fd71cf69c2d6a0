import { allGames } from '../../games/registry';
import type { HelpText } from '../../kit/help';
import { bind } from '../../kit/input/bindings';
import { MENU_KEYS } from '../../kit/menu';
import { Screen } from '../../kit/screen';
import { MenuPage } from '../shell/menu-page';
import { screensOf } from '../shell/registry';
import { useService, useStateOf } from '../shell/use-service';
import { useHomeMenu } from './home-menu';

export const GENERAL_HELP: HelpText = {
  opening: allGames.map(({ id, title }) => [title, screensOf(id).help.opening[0]?.[1] ?? '']),
  rules: allGames.flatMap(({ id, title, tagline }) => [
    [title.toUpperCase(), tagline] as const,
    ...screensOf(id).help.rules,
  ]),
};

export function HomeScreen() {
  const { problem } = useStateOf(useService());
  const menu = useHomeMenu();
  return (
    <Screen title="Menu" notice={problem} bindings={bind(MENU_KEYS, {})} help={GENERAL_HELP}>
      {(size) => (
        <MenuPage size={size} banner="Tenfold" tagline="Two table games, one terminal." menu={menu} />
      )}
    </Screen>
  );
}
