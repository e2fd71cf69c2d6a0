import { useEffect, useRef, useState } from 'react';
import { gameNamed } from '../../games/registry';
import { useFeedback } from '../../kit/feedback';
import { FrameExtrasContext } from '../../kit/frame';
import { bind } from '../../kit/input/bindings';
import { useNavigation } from '../../kit/navigation';
import { wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { useWindow } from '../../kit/window';
import { PACES, type Pace } from '../../match/terms';
import type { RoomAction, TableClient, TableState } from '../../service/contract';
import { PeopleScreen } from '../chat/people-screen';
import { useChat } from '../chat/use-chat';
import { QuestionScreen } from '../shell/question-screen';
import { useService, useStateOf, useTurns } from '../shell/use-service';
import { NewsScreen } from './news-screen';
import { PlayScreen } from './play-screen';
import { questionBefore } from './questions';
import { CLOSED_KEYS, type PlayControls, SEAT_KEYS, type SeatControls, type TableProps } from './table-keys';
import { WaitingScreen } from './waiting-screen';

/** Follows a table. CPUs move for this window only while it is in sight: a covered screen runs no effects. */
export function useTable(client: TableClient): TableProps {
  const { speed } = useWindow();
  const { back, isFirst } = useNavigation();
  useEffect(() => {
    void client.send({ type: 'setSpeed', speed });
    return () => void client.send({ type: 'setSpeed' });
  }, [client, speed]);
  // From the first screen this quits, and the table is left as the program ends.
  const leave = () => (isFirst ? back() : client.leave().then(back));
  return { client, state: useStateOf(client), leave };
}

export function ClosedScreen(props: TableProps) {
  const { game, code, closeReason = 'Something went wrong at this table.' } = props.state;
  return (
    <Screen title={gameNamed(game).title} bindings={bind(CLOSED_KEYS, props)} onLeave={props.leave}>
      {(size) => (
        <Panel
          title={`Table ${code ?? 'closed'}`}
          size={size}
          lines={wrap(closeReason, inside(size).width)}
        />
      )}
    </Screen>
  );
}

function Stage(props: SeatControls & Pick<PlayControls, 'goToNext'>) {
  const { stage, position, gamesBegun } = props.state;
  if (stage === 'closed') return <ClosedScreen {...props} />;
  return position ? (
    <PlayScreen key={gamesBegun} {...props} position={position} />
  ) : (
    <WaitingScreen {...props} />
  );
}

const PACE_NEWS: Record<Pace, string> = {
  'any-time': 'Adjourned. The game is saved, so you can leave.',
  live: 'The game is live again.',
};

/** While the table cannot be saved, its warning says more. */
function usePaceNews({ terms: { pace }, warning }: TableState) {
  const { show } = useFeedback();
  const told = useRef(pace);
  useEffect(() => {
    if (told.current !== pace && !warning) show(PACE_NEWS[pace]);
    told.current = pace;
  }, [pace, warning, show]);
}

/** A table in whatever stage it is. Its chat is kept here, so that a new stage cannot turn typing into moves. */
export function TableScreen({ client }: { readonly client: TableClient }) {
  const props = useTable(client);
  const { open, replace } = useNavigation();
  const service = useService();
  const { tellPage, alerts } = useWindow();
  const [newsFrom, setNewsFrom] = useState(() => client.newsFrom());
  const [asked, setAsked] = useState<RoomAction>();
  const { stage, code, terms } = props.state;
  const { tellsOfTurns } = PACES[terms.pace];
  const hasNews = newsFrom !== undefined && stage !== 'closed';
  const nextCode = useTurns(({ codes }) => codes.find((other) => other !== code));
  const goToNext = async () => {
    const next = await service.host?.visit(nextCode ?? '');
    if (next) replace(<TableScreen client={next} />);
  };
  useEffect(() => {
    tellPage({ offersAlerts: tellsOfTurns && alerts === 'all' });
  }, [tellPage, tellsOfTurns, alerts]);
  usePaceNews(props.state);
  const chat = useChat(client, props.state.company);
  const remove = (name: string) => client.send({ type: 'remove', name });
  const act = async (type: RoomAction) => {
    await client.send({ type });
    if (type === 'withdraw') await props.leave();
    setAsked(undefined);
  };
  const ask = (type: RoomAction) => (questionBefore(type, props.state) ? setAsked(type) : act(type));
  const question = asked && questionBefore(asked, props.state);
  if (question) return <QuestionScreen {...question} yes={() => act(asked)} no={() => setAsked(undefined)} />;
  if (asked) setAsked(undefined);
  const seatKeys = bind(SEAT_KEYS, {
    ...props,
    ask,
    chooseWhomToRemove: () => open(<PeopleScreen talk={client} remove={remove} />),
  });
  return (
    <FrameExtrasContext
      value={{
        ...chat,
        ...(hasNews && !chat.field && { strip: [], overlay: undefined }),
        bindings: code ? [...seatKeys, ...chat.bindings] : [],
      }}
    >
      {hasNews ? (
        <NewsScreen {...props} from={newsFrom} goOn={() => setNewsFrom(undefined)} />
      ) : (
        <Stage {...props} ask={ask} goToNext={tellsOfTurns && nextCode ? goToNext : undefined} />
      )}
    </FrameExtrasContext>
  );
}
