import { useState } from 'react';
import { at } from '../../base/arrays';
import type { Decision } from '../../games/coach';
import { decisionsOf, mistakesAmong } from '../../games/grades';
import { LeadPanel } from '../../games/panels/lead-panel';
import { gameNamed } from '../../games/registry';
import { lastView } from '../../games/steps';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column, Row } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { LIST_KEYS, useList } from '../../kit/picker';
import { Screen } from '../../kit/screen';
import { isCompact, useWindow } from '../../kit/window';
import { TryAgainScreen } from '../learn/try-again-screen';
import { type LookBack, useReview } from './look-back';
import { ReplayScreen } from './replay-screen';
import { LuckPanel, MistakesPanel, SCALES } from './review-panels';

type Controls = {
  readonly chosen: Decision | undefined;
  readonly playerCount: number;
  replay(decision: Decision): void;
  tryAgain?(decision: Decision): void;
  nextPlayer(): void;
};

export const REVIEW_KEYS: Binding<Controls>[] = [
  {
    keys: ['enter'],
    label: 'see it',
    about: 'Open the replay at this choice',
    when: ({ chosen }) => chosen !== undefined,
    run: ({ chosen, replay }) => chosen && replay(chosen),
  },
  {
    keys: ['t'],
    label: 'try it again',
    about: 'In Phase 10 Dice: set this position up, with the answer hidden until you have chosen',
    when: ({ chosen, tryAgain }) => chosen !== undefined && tryAgain !== undefined,
    run: ({ chosen, tryAgain }) => chosen && tryAgain?.(chosen),
  },
  {
    keys: ['tab'],
    label: 'next player',
    about: "Show the next player's choices",
    when: ({ playerCount }) => playerCount > 1,
    run: ({ nextPlayer }) => nextPlayer(),
  },
];

/** Opens on the choices of the player's own seat. */
export function ReviewScreen(past: LookBack) {
  const { replay } = past;
  const { open } = useNavigation();
  const { size } = useWindow();
  const review = useReview(past);
  const view = lastView(replay);
  const { title, coach } = gameNamed(replay.game);
  const [seat, setSeat] = useState(replay.ownSeats[0] ?? 0);
  const mistakes = review && mistakesAmong(decisionsOf(review, seat));
  const list = useList(mistakes?.length ?? 0);
  const controls: Controls = {
    chosen: mistakes?.[list.index],
    playerCount: view.players.length,
    replay: ({ position }) => open(<ReplayScreen {...past} from={position} seat={seat} />),
    tryAgain: coach?.practice && ((decision) => open(<TryAgainScreen replay={replay} decision={decision} />)),
    nextPlayer() {
      setSeat((seat + 1) % view.players.length);
      list.moveTo(0);
    },
  };
  return (
    <Screen
      title={`${title} · Review`}
      bindings={[...bind(REVIEW_KEYS, controls), ...bind(LIST_KEYS, list)]}
      help={{ opening: [['Luck, loss', review?.legend ?? ''], ...SCALES], rules: [] }}
    >
      {({ width, height }) => {
        const isSmall = isCompact(size);
        const top = isSmall
          ? view.players.length + (height > 30 ? 9 : 3)
          : Math.max(11, Math.floor(height * 0.45));
        const luckWidth = isSmall ? width : Math.min(56, Math.floor(width / 2) + 4);
        return (
          <Column>
            <Row>
              <LuckPanel review={review} seat={seat} size={{ width: luckWidth, height: top }} />
              {!isSmall && (
                <LeadPanel
                  view={view}
                  chances={review?.winChances}
                  size={{ width: width - luckWidth, height: top }}
                  isSpoken
                />
              )}
            </Row>
            <MistakesPanel
              name={at(view.players, seat).name}
              mistakes={mistakes}
              list={list}
              size={{ width, height: height - top }}
            />
          </Column>
        );
      }}
    </Screen>
  );
}
