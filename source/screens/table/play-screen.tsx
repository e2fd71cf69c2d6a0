import { use, useMemo, useState } from 'react';
import { at, indexesWhere } from '../../base/arrays';
import { PAGE_KEYS } from '../../games/panels/game-frame';
import { asking, type PlayFrame, withAnswers } from '../../games/panels/game-screen';
import { useHasteGuard } from '../../games/panels/use-haste-guard';
import { gameNamed } from '../../games/registry';
import type { AnyMove } from '../../games/view';
import { useFeedback } from '../../kit/feedback';
import { FrameExtrasContext } from '../../kit/frame';
import { useAnimation, useCountdown } from '../../kit/hooks';
import { bind } from '../../kit/input/bindings';
import { offering } from '../../kit/input/prompts';
import { useNavigation } from '../../kit/navigation';
import { useWindow } from '../../kit/window';
import type { TableState } from '../../service/contract';
import { lookBack, ReplayScreen } from '../history/replay-screen';
import { ReviewScreen } from '../history/review-screen';
import { screensOf } from '../shell/registry';
import { useService } from '../shell/use-service';
import { DailyScreen } from './daily-screen';
import { InvitationScreen } from './link-screen';
import { NextGameScreen } from './next-game-screen';
import { OptionsScreen } from './options-screen';
import { ResultScreen } from './result-screen';
import { HOSTED_KEYS, PLAY_KEYS, type PlayControls, TAKE_BACK_KEYS, type TableProps } from './table-keys';
import {
  countdownEnd,
  nextGameNotice,
  nudgeLine,
  rematchLine,
  seriesLabel,
  tableLabel,
  tableNotice,
} from './table-text';
import { useMoves } from './use-moves';

/** How long the last move stays in sight before the result. */
const LAST_LOOK_MS = 2000;

/** A live game in its own panels, and then its result. */
export function PlayScreen(
  props: TableProps &
    Pick<PlayControls, 'goToNext'> & { readonly position: NonNullable<TableState['position']> },
) {
  const { client, state, position } = props;
  const { view, version } = position;
  const service = useService();
  const window = useWindow();
  const extras = use(FrameExtrasContext);
  const [wayBack] = useState(() => service.state().host?.wayBack);
  const { open } = useNavigation();
  const { show } = useFeedback();
  const [firstTurn] = useState(view.turn);
  const [isLeaving, setLeaving] = useState(false);
  const [showsTable, setShowsTable] = useState(false);
  const isOver = state.stage === 'finished';
  // A scorepad's own card is its result.
  const { isScorepad } = gameNamed(state.game);
  const lastLook = useAnimation(String(isOver), isOver && !isScorepad ? 1 : 0, LAST_LOOK_MS);
  const hasResult = isOver && !isScorepad && !lastLook.skip;
  const { refuseHaste } = useHasteGuard(view.turn);
  const play = useMoves(props);
  const coach = useMemo(
    () => ({
      turnOn: (seat: number) => client.send({ type: 'useCoach', seat }),
      ask: () => client.advice(),
      judge: (move: AnyMove) => client.judge(move),
    }),
    [client],
  );

  const now = useCountdown(countdownEnd(state));

  const isMyMove = state.seats[view.toMove ?? -1]?.isMine;
  const nudge = nudgeLine(state, service);
  const copyNudge = (line: string) => () => {
    window.copy(line);
    show(`Copied, if this terminal lets programs do that: ${line}`);
  };
  const controls: PlayControls = {
    client,
    state,
    refuseHaste,
    play,
    nudge: nudge === undefined ? undefined : copyNudge(nudge),
    isOnPage: window.abilities.page !== undefined,
    leave: position.saved === 'not yet' ? () => setLeaving(true) : props.leave,
    propose: () => open(<NextGameScreen client={client} />),
    showLink: isScorepad
      ? () => open(<InvitationScreen title={`Friends can watch ${state.code}`} code={state.code} />)
      : undefined,
    showOptions: () => open(<OptionsScreen client={client} />),
    goToNext: isMyMove || lastLook.skip ? undefined : props.goToNext,
    review: async () => open(<ReviewScreen {...(await lookBack(client))} />),
    replay: async () => open(<ReplayScreen {...(await lookBack(client))} />),
  };
  const showsResult = hasResult && !showsTable;
  const bindings = [
    ...(state.code ? bind(HOSTED_KEYS, controls) : []),
    // The key that cuts the last look short must not also answer "Play again?".
    ...bind(TAKE_BACK_KEYS, controls),
    ...(lastLook.skip ? [] : bind(PLAY_KEYS, controls)),
    ...(showsResult ? bind(PAGE_KEYS, { next: 'table', flip: () => setShowsTable(true) }) : []),
  ];
  const offer = offering([...bindings, ...extras.bindings], window);
  const usual: PlayFrame = {
    label: tableLabel(state),
    series: [state.terms.pace === 'any-time' && 'Any-time', position.isRated && 'Rated', seriesLabel(state)]
      .filter(Boolean)
      .join(' · '),
    notice: isOver
      ? nextGameNotice(state, service, now)
      : tableNotice(state, { wayBack, now, offer, isNewcomer: view.turn === firstTurn }, window.size),
    closing: lastLook.skip ? 'Game over.' : rematchLine(state, offer),
    bindings,
    share: nudge === undefined ? undefined : { name: 'nudge', text: nudge, isOneButton: true },
    onLeave: controls.leave,
    showResult: hasResult ? () => setShowsTable(false) : undefined,
    skip: lastLook.skip,
  };
  const answers = { yes: props.leave, no: () => setLeaving(false) };
  const frame = isLeaving
    ? asking(usual, answers, { notice: withAnswers('The latest moves are not saved. Leave anyway?', window) })
    : usual;
  const { Play } = screensOf(state.game);
  if (showsResult && position.daily && view.winners.length > 0 && state.seats.some(({ isMine }) => isMine))
    return (
      <DailyScreen date={position.daily} score={at(view.players, 0).score} frame={frame} game={state.game} />
    );
  if (showsResult) return <ResultScreen client={client} state={state} view={view} frame={frame} />;
  return (
    <Play
      view={view}
      version={version}
      seats={indexesWhere(state.seats, ({ isMine, hasStandIn }) => isMine && !hasStandIn)}
      frame={frame}
      coach={position.isRated ? undefined : coach}
      askChances={isOver ? undefined : () => client.winChances()}
      adviseOn={(game, hand) => service.study.advise(game, hand)}
      play={play}
    />
  );
}
