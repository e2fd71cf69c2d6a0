import { useState } from 'react';
import { bind } from '../../../kit/bindings';
import { RacePanel } from '../../../kit/chart';
import { Column, Row } from '../../../kit/lines';
import { LogPanel, useLogScroll } from '../../../kit/log';
import { Screen } from '../../../kit/screen';
import { useStateFor } from '../../../kit/use-answer';
import { type GameScreenProps, isMyMove, statusLine } from '../../panels/game-screen';
import { ResultPanel } from '../../panels/result-panel';
import { listed, plural } from '../../words';
import { solitaireAverage } from '../coach/best-play';
import { ROLLS_A_TURN } from '../die';
import { dice } from '../game';
import type { DiceMove } from '../moves';
import { isSolitaire } from '../state';
import type { DiceView } from '../view';
import { CoachPanel } from './coach-panel';
import { DicePanel } from './dice-panel';
import { type Confirmation, DICE_KEYS } from './keys';
import { diceLayout } from './layout';
import { DICE_RULES } from './rules';
import { ScorecardPanel } from './scorecard-panel';
import { arrangementOnTable } from './turn-text';
import { useCoach } from './use-coach';
import { useTumble } from './use-tumble';

const questionFor = (confirmation: Confirmation, view: DiceView) =>
  confirmation === 'score a miss'
    ? `The phase is not made, and you have ${plural(view.rollsLeft, 'roll')} left. Score a miss?`
    : `The phase is made, and this reroll could lose it. Score ${arrangementOnTable(view).arrangement.score} now?`;

function coachNote(view: DiceView, coached: readonly number[]): string {
  const names = view.players.filter((_, seat) => coached.includes(seat)).map(({ name }) => name);
  const note = names.length > 0 ? `Coached: ${listed(names)}.` : 'Nobody used the coach.';
  return isSolitaire(view) ? `${note} Best play averages ${solitaireAverage().toFixed(1)}.` : note;
}

export function DiceScreen(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, version, frame, coached, play } = props;
  const isMine = isMyMove(props);
  const [cursor, moveCursor] = useState(0);
  const [confirmation, ask] = useStateFor<Confirmation>(version);
  const coach = useCoach(props);
  const { shown, tumbling, skip } = useTumble(view, version, !frame.isReplay);
  const scroll = useLogScroll(view.log);

  const own = [
    ...bind(DICE_KEYS, { view, isMine, cursor, confirmation, coach, play, moveCursor, ask }),
    ...scroll.bindings,
  ];
  const isOver = shown.toMove === undefined;
  // A key that skips the game's last roll must not also answer "Play again?".
  const around = view.toMove === undefined && !isOver ? [] : frame.bindings;
  return (
    <Screen
      title={dice.title}
      status={statusLine(
        { view: shown, frame },
        shown.isKeeping ? `roll ${ROLLS_A_TURN - shown.rollsLeft} of 3` : '',
      )}
      notice={confirmation && !frame.isAsking ? questionFor(confirmation, view) : frame.notice}
      bindings={frame.isAsking ? frame.bindings : [...own, ...around]}
      isAsking={frame.isAsking}
      rules={DICE_RULES}
      onLeave={frame.onLeave}
      onInput={() => {
        skip?.();
        return false;
      }}
    >
      {(body) => {
        const layout = diceLayout(body, isOver || coach.isOn);
        return (
          <Row>
            <Column>
              <DicePanel
                view={shown}
                size={layout.dice}
                dieSize={layout.die}
                isMine={isMine}
                cursor={cursor}
                tumbling={tumbling}
              />
              {isOver && (
                <ResultPanel
                  view={view}
                  note={coachNote(view, coached)}
                  closing={frame.closing}
                  size={layout.aside}
                />
              )}
              {coach.isOn && (
                <CoachPanel
                  view={view}
                  coach={tumbling ? { ...coach, advice: undefined } : coach}
                  size={layout.aside}
                />
              )}
              <LogPanel entries={shown.log} scroll={scroll} size={layout.log} />
            </Column>
            <Column>
              <ScorecardPanel view={shown} size={layout.scorecard} />
              {layout.chart && (
                <RacePanel
                  race={shown.race}
                  names={view.players.map(({ name }) => name)}
                  size={layout.chart}
                />
              )}
            </Column>
          </Row>
        );
      }}
    </Screen>
  );
}
