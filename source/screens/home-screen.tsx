import { allGames } from '../games/registry';
import { bind } from '../kit/bindings';
import type { Rules } from '../kit/help';
import { MENU_KEYS } from '../kit/menu';
import { Screen } from '../kit/screen';
import { TAGLINE, useHomeItems } from './home-items';
import { MenuPage, useHighlight } from './menu-page';
import { screensOf } from './registry';
import { useService, useStateOf } from './use-service';

export const ALL_RULES: Rules = allGames.flatMap(({ id, title, tagline }) => [
  [title.toUpperCase(), tagline] as const,
  ...screensOf(id).rules,
]);

export function HomeScreen() {
  const { problem } = useStateOf(useService());
  const menu = useHighlight(useHomeItems());
  return (
    <Screen title="Menu" notice={problem} bindings={bind(MENU_KEYS, {})} rules={ALL_RULES}>
      {(size) => <MenuPage size={size} banner="Tenfold" tagline={TAGLINE} menu={menu} />}
    </Screen>
  );
}
