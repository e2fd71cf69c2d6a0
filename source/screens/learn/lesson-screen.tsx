import { Refusal } from '../../base/refusal';
import type { PlayFrame } from '../../games/panels/game-screen';
import { useHasteGuard, useIsReady } from '../../games/panels/use-haste-guard';
import { allGames, gameNamed } from '../../games/registry';
import { variantNamed } from '../../games/variants';
import type { AnyMove } from '../../games/view';
import type { Action } from '../../kit/feedback';
import { type Binding, bind } from '../../kit/input/bindings';
import { howTo } from '../../kit/input/prompts';
import { useNavigation } from '../../kit/navigation';
import { useWindow } from '../../kit/window';
import type { TableClient } from '../../service/contract';
import { openingSetup } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { MenuScreen, useHighlight } from '../shell/menu-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { ClosedScreen, useTable } from '../table/table-screen';
import { useMoves } from '../table/use-moves';
import { PracticeScreen } from './practice-screen';

export const LESSON_KEYS: Binding<{ readonly playForReal: Action }>[] = [
  {
    keys: ['enter'],
    label: 'play for real',
    about: 'At the end of a lesson: set up a real game',
    run: ({ playForReal }) => playForReal(),
  },
];

const NOT_YET = 'Not just yet.';

/** A guided game on the real table. Moves that would leave the lesson's path are refused. */
function LessonScreen({ client }: { readonly client: TableClient }) {
  const service = useService();
  const { replace } = useNavigation();
  const { screenReader, isTouch } = useWindow();
  const table = useTable(client);
  const { game: id, position, stage } = table.state;
  const { refuseHaste, readyAt } = useHasteGuard(position?.version);
  const makeMove = useMoves(table);
  const { Play, lessonStep } = screensOf(id);
  const step = position && lessonStep?.(position.view);
  const takesEnter = useIsReady(step?.isLast ? readyAt : undefined);
  if (stage === 'closed' || !position || !step) return <ClosedScreen {...table} />;

  const { view, version } = position;
  const { isLast, allows } = step;
  const text = (isTouch && step.byTouch) || step.text;
  const playForReal = async () => {
    refuseHaste();
    const game = gameNamed(id);
    const chosen = variantNamed({ game: id, variant: view.variant })?.chosen;
    await client.leave();
    replace(<SetupScreen game={game} opening={await openingSetup(game, service, { chosen })} />);
  };
  const play = async (move: AnyMove) => {
    if (!allows?.(move)) throw new Refusal(screenReader ? `${NOT_YET} ${text}` : NOT_YET);
    await makeMove(move);
  };
  const bindings = isLast ? bind(LESSON_KEYS, { playForReal }) : [];
  const onward =
    takesEnter && bindings.map((bound) => ` ${howTo(bound, { isTouch })} for a real game.`).join('');
  const frame: PlayFrame = {
    mode: 'lesson',
    label: 'Lesson',
    guide: text + (onward || ''),
    closing: 'End of the lesson.',
    bindings,
    onLeave: table.leave,
  };
  return <Play view={view} version={version} seats={isLast ? [] : [0]} frame={frame} play={play} />;
}

export function LearnScreen() {
  const service = useService();
  const { open, replace } = useNavigation();
  const practice = allGames
    .filter(({ coach }) => coach?.practice)
    .slice(0, 1)
    .map((game) => ({
      id: 'practice',
      label: 'Practice',
      about: 'Put your own mistakes right, or try hands with a trap in them.',
      choose: () => open(<PracticeScreen game={game} />),
    }));
  const lessons = allGames.flatMap((game) =>
    [[undefined, game] as const, ...Object.entries(game.variants ?? {})]
      .filter(([, { lesson }]) => lesson)
      .map(([variant, { title, tagline }]) => ({
        id: title,
        label: title,
        about: tagline,
        choose: async () => replace(<LessonScreen client={await service.lesson(game.id, variant)} />),
      })),
  );
  const menu = useHighlight([...lessons, ...practice]);
  return (
    <MenuScreen
      title="Learn to play"
      banner="Learn"
      tagline="Two minutes each. You can leave at any time."
      menu={menu}
    />
  );
}
