import { allGames } from '../../games/registry';
import { bind } from '../../kit/input/bindings';
import { MENU_KEYS } from '../../kit/menu';
import { useNavigation } from '../../kit/navigation';
import { Screen } from '../../kit/screen';
import { MenuPage, useHighlight } from '../shell/menu-page';
import { useService } from '../shell/use-service';
import { LessonScreen } from './lesson-screen';

export function LearnScreen() {
  const service = useService();
  const { replace } = useNavigation();
  const menu = useHighlight(
    allGames.flatMap((game) =>
      [[undefined, game] as const, ...Object.entries(game.variants ?? {})]
        .filter(([, { lesson }]) => lesson)
        .map(([variant, { title, tagline }]) => ({
          id: title,
          label: title,
          about: tagline,
          choose: async () => replace(<LessonScreen client={await service.lesson(game.id, variant)} />),
        })),
    ),
  );
  return (
    <Screen title="Learn to play" bindings={bind(MENU_KEYS, {})}>
      {(size) => (
        <MenuPage size={size} banner="Learn" tagline="Two minutes each. q leaves at any time." menu={menu} />
      )}
    </Screen>
  );
}
