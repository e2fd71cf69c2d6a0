import { plural } from '../../base/words';
import { gameNamed } from '../../games/registry';
import { type Kind, titleOf } from '../../games/variants';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { Screen } from '../../kit/screen';
import { STANDARD } from '../../kit/window';
import type { Source } from '../../service/contract';
import type { Progress } from '../../study/progress';
import { openingSetup, PERSON } from '../setup/setup';
import { SetupScreen } from '../setup/setup-screen';
import { useService, useStateOf } from '../shell/use-service';
import { RivalsPanel, rivalsHeight, TopicsPanel, TrendPanel } from './progress-panels';
import { SCALES } from './review-panels';

export const PROGRESS_KEYS: Binding<{ readonly cpu: string | undefined; play(): Promise<void> }>[] = [
  {
    keys: ['enter'],
    label: ({ cpu }) => `play cpu:${cpu}`,
    about: 'In your progress: set up a game against the suggested opponent',
    when: ({ cpu }) => cpu !== undefined,
    run: ({ play }) => play(),
  },
];

const HELP = {
  opening: [['Loss', 'What a choice gives up against the best, in points.'], ...SCALES],
  rules: [],
} as const;

type Props = { readonly kind: Kind; readonly name: string; readonly feed: Source<Progress> };

export function ProgressScreen({ kind, name, feed }: Props) {
  const game = gameNamed(kind.game);
  const service = useService();
  const { open } = useNavigation();
  const progress = useStateOf(feed);
  const { games, reviewed, next, problem } = progress;
  const play = async () => {
    const chairs = [{ kind: PERSON, name }, { kind: next?.cpu ?? PERSON }];
    open(
      <SetupScreen
        game={game}
        opening={await openingSetup(game, service, { chairs, chosen: game.ladder?.chosen })}
      />,
    );
  };
  return (
    <Screen
      title={`Progress · ${titleOf(kind)}`}
      status={[name, reviewed < games ? `reviewed ${reviewed} of ${games} games…` : plural(games, 'game')]}
      notice={problem}
      bindings={bind(PROGRESS_KEYS, { cpu: next?.cpu, play })}
      help={HELP}
    >
      {({ width, height }) => {
        const isWide = width >= STANDARD.width;
        const rivals = { width: isWide ? Math.floor(width / 2) : width, height: rivalsHeight(progress) };
        const topics = isWide
          ? {
              width: width - rivals.width,
              height: Math.max(rivals.height, Math.min(12, Math.floor(height / 2))),
            }
          : { width, height: Math.min(12, Math.floor((height - rivals.height) / 2)) };
        const rest = height - topics.height - (isWide ? 0 : rivals.height);
        const Both = isWide ? Row : Column;
        return (
          <Column>
            <TrendPanel progress={progress} size={{ width, height: rest }} />
            <Both>
              <TopicsPanel progress={progress} size={topics} />
              <RivalsPanel
                progress={progress}
                size={isWide ? { ...rivals, height: topics.height } : rivals}
              />
            </Both>
          </Column>
        );
      }}
    </Screen>
  );
}
