import { useState } from 'react';
import { useAnimation } from '../../../kit/use-animation';
import { useStateFor } from '../../../kit/use-answer';
import { useWindow } from '../../../kit/window';
import { at } from '../../arrays';
import { type GameScreenProps, isMyMove } from '../../panels/game-screen';
import { SHINE } from '../../panels/ribbon';
import { useHasteGuard } from '../../panels/use-haste-guard';
import { useViewBefore } from '../../panels/use-view-before';
import { Random } from '../../random';
import { ALL_PLACES, rollHand } from '../die';
import type { DiceMove } from '../moves';
import type { DiceView } from '../view';
import { arrangementOnTable, type Confirmation } from './turn-text';
import { useCoach } from './use-coach';

const TUMBLE = { frames: 4, frameMs: 70 };

/** The roll, and then the shine of a phase that has been made. */
function useDiceAnimation({ view, version, frame }: GameScreenProps<DiceMove, DiceView>) {
  const before = useViewBefore(view, version);
  const tumble = useAnimation(view.draws, frame.mode === 'replay' ? 0 : TUMBLE.frames, TUMBLE.frameMs);
  const shown = tumble.skip ? before : view;
  const isMade = frame.mode !== 'replay' && shown.turns.at(-1)?.made === true;
  const shine = useAnimation(shown.turns.length, isMade ? SHINE.frames : 0, SHINE.frameMs);
  const blur = tumble.skip && rollHand(new Random('tumble', `${view.draws}/${tumble.framesLeft}`));
  return {
    shown,
    /** What the dice show while they tumble. */
    tumbling: blur?.map((die, place) => (before.kept.includes(place) ? at(before.dice, place) : die)),
    shine: shine.framesLeft,
    skip: tumble.skip ?? shine.skip,
  };
}

/** All that the dice screen knows besides the game: what is being shown, and what the player is in the middle of. */
export function useDiceControls(props: GameScreenProps<DiceMove, DiceView>) {
  const { view, version, frame, play } = props;
  const { diceKeys } = useWindow();
  const [cursor, moveCursor] = useState(0);
  const [confirmation, ask] = useStateFor<Confirmation>(version);
  const { shown, tumbling, shine, skip } = useDiceAnimation(props);
  const { refuseHaste } = useHasteGuard(`${version}/${tumbling !== undefined}/${confirmation?.about}`);
  const isMine = isMyMove(props);
  const isGuided = frame.mode === 'lesson';
  const isByFace = diceKeys === 'face' || isGuided;
  const orderOf = (some: DiceView) =>
    isByFace && some.dice.length > 0 ? arrangementOnTable(some).sorted : ALL_PLACES;
  return {
    shown,
    tumbling,
    shine,
    skip,
    view,
    hand: { dice: view.dice, kept: view.kept, phase: arrangementOnTable(view).phase },
    isMine,
    isChoosing: isMine && view.isKeeping,
    isByFace,
    isGuided,
    isPuzzle: frame.mode === 'puzzle',
    /** The places of the dice, as they are shown. The cursor is an index into this. */
    order: orderOf(shown),
    cursor,
    placeAtCursor: at(orderOf(view), cursor),
    confirmation,
    coach: useCoach(props),
    play,
    moveCursor,
    ask,
    refuseHaste,
  };
}

export type DiceControls = ReturnType<typeof useDiceControls>;
