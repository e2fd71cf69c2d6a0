import { YOUR_MOVE } from '../../games/panels/game-screen';
import { gameNamed } from '../../games/registry';
import { type Binding, bind } from '../../kit/input/bindings';
import { Column } from '../../kit/lines';
import { LogPanel, useLogScroll } from '../../kit/log';
import { Screen } from '../../kit/screen';
import { ChatPanel } from '../chat/chat-panel';
import type { TableProps } from './table-keys';

export const NEWS_KEYS: Binding<{ goOn(): void }>[] = [
  {
    keys: ['enter'],
    label: 'go on',
    about: 'After what happened since you left: go to the table',
    run: ({ goOn }) => goOn(),
  },
];

const CHAT_HEIGHT = 7;

type Props = TableProps & { readonly from: number; goOn(): void };

/** What happened at an any-time table since the player left it. */
export function NewsScreen({ client, state, leave, from, goOn }: Props) {
  const { game, position, company, seats } = state;
  const entries = position?.view.log.slice(from) ?? [];
  const scores = position?.view.players.map(({ name, score }) => `${name} ${score}`) ?? [];
  const mover = seats[position?.view.toMove ?? -1];
  const scroll = useLogScroll(entries);
  const chatHeight = company?.chat.length ? CHAT_HEIGHT : 0;
  return (
    <Screen
      title={gameNamed(game).title}
      status={[scores.join(', '), mover?.isMine ? YOUR_MOVE : mover ? `${mover.name}'s turn` : 'Game over']}
      bindings={[...bind(NEWS_KEYS, { goOn }), ...scroll.bindings]}
      onLeave={leave}
    >
      {({ width, height }) => (
        <Column>
          <LogPanel
            title="Since you left"
            entries={entries}
            scroll={scroll}
            size={{ width, height: height - chatHeight }}
            isAllNew
          />
          {chatHeight > 0 && <ChatPanel talk={client} size={{ width, height: chatHeight }} />}
        </Column>
      )}
    </Screen>
  );
}
