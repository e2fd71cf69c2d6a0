import { Box } from 'ink';
import { listed, plural } from '../../base/words';
import { termsOf } from '../../games/choices';
import { gameNamed } from '../../games/registry';
import { bind } from '../../kit/input/bindings';
import { type Offer, offering } from '../../kit/input/prompts';
import { Column, Lines } from '../../kit/lines';
import { useNavigation } from '../../kit/navigation';
import { bannerLines } from '../../kit/paint/big-text';
import { qrLines } from '../../kit/paint/qr';
import { blankLines, copyableLines, left, widthOf, wrap } from '../../kit/paint/text';
import { Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { type Size, useWindow } from '../../kit/window';
import type { SeatState, TableState } from '../../service/contract';
import { gameChoices } from '../setup/setup';
import { screensOf } from '../shell/registry';
import { usePartOf, useService } from '../shell/use-service';
import { LinkScreen } from './link-screen';
import { ACCEPT_KEY, needsPresence, type SeatControls, START_KEY, WAITING_KEYS } from './table-keys';
import { wayBackNote } from './table-text';

const PANEL = { narrowest: 38, widest: 60 };

const ANY_TIME_NOTE = 'Any-time: you can leave, and it waits. Its chat is kept with the game.';

function statusOf({ seats }: TableState, openSeats: number): string {
  if (openSeats > 0 && seats.filter(({ name }) => name).length > 1) return `Room for ${openSeats} more`;
  if (openSeats > 0) return `Waiting for ${plural(openSeats, 'more player')}`;
  const awaited = seats.flatMap(
    ({ name, isAway, keptFor }) => (isAway && name) || (!keptFor?.hasDeclined && keptFor?.name) || [],
  );
  return awaited.length > 0 ? `Waiting for ${listed(awaited)}` : 'A seat was declined';
}

/** What has to happen for the game to start. */
function startText({ seats, isOpener }: TableState, offer: Offer): string {
  const opener = seats[0]?.name;
  const [accept, start] = [offer(ACCEPT_KEY, 'take it'), offer(START_KEY, 'start with those who are here')];
  if (accept) return `${opener} has kept a seat for you. ${accept}`;
  if (start) return start;
  const standing = isOpener ? '' : seats.some(({ isMine }) => isMine) ? 'You are in. ' : 'You are watching. ';
  if (seats.every(({ name, cpu }) => name ?? cpu)) return `${standing}It starts when everyone is here.`;
  return `${standing}It starts when it is full, or when ${isOpener ? 'you start' : `${opener} starts`} it.`;
}

/** A table that waits for players: who has come, and the ways for others to get here. */
export function WaitingScreen(props: SeatControls) {
  const window = useWindow();
  const service = useService();
  const { open } = useNavigation();
  const { theme, ascii } = window;
  const host = usePartOf(service, (state) => state.host);
  const { seats, chosen, code = '', rating, allowed, isOpener, warning } = props.state;
  const { isPrivate } = props.state.terms;
  const isLive = needsPresence(props.state);
  const isInvited = allowed.includes('accept');
  const game = gameNamed(props.state.game);
  const { link, ssh = '' } = service.host?.invitationTo(code) ?? {};
  const openSeats = seats.filter(({ name, cpu, keptFor }) => !name && !cpu && !keptFor).length;
  // To someone who has just come by it, a QR code looks like one more step.
  const isJoiner = !isOpener && seats.some(({ isMine }) => isMine);
  const qr = link && !isJoiner && !isInvited && openSeats > 0 ? qrLines(link, { theme, ascii }) : [];
  const qrWidth = widthOf(qr[0] ?? '');

  const showCode = link ? () => open(<LinkScreen title={`Table ${code}`} text="" link={link} />) : undefined;
  const bindings = bind(WAITING_KEYS, { ...props, showCode });

  const occupant = ({ name, cpu, keptFor, isMine, isAway }: SeatState) => {
    if (keptFor)
      return theme.warn(keptFor.hasDeclined ? `${keptFor.name} has declined` : `kept for ${keptFor.name}`);
    if (!name) return cpu ? `CPU: ${cpu}` : theme.warn('open');
    return theme.strong(name) + theme.muted(isMine ? ', you' : isAway ? ', away' : '');
  };
  const terms = termsOf(gameChoices(service.choices(game.id), rating?.isRated), chosen);
  const ways = link
    ? `Friends join with the link below or, once they are in, with the code ${code}.`
    : `Friends join with the code ${code}${isPrivate ? '' : ', or from the lobby'}.`;
  const linesAt = (width: number) => [
    ...seats.map((plan, seat) => `${left(`Seat ${seat + 1}:`, 9)}${occupant(plan)}`),
    ...wrap(startText(props.state, offering(bindings, window)), width - 4).map(theme.heading),
    ...(isLive ? [] : wrap(ANY_TIME_NOTE, width - 4)),
    ...wrap(rating?.text ?? '', width - 4),
    ...wrap(terms.join(' '), width - 4).map(theme.muted),
    ...(openSeats > 0 ? wrap(ways, width - 4) : []),
  ];

  function body({ width, height }: Size) {
    // These have no border around them, so that they can be copied off the screen.
    const addresses = [link ?? '', link && window.isTouch ? '' : ssh].flatMap((text) =>
      copyableLines(text, width),
    );
    const room = height - addresses.length;
    const isBeside = qr.length > 0 && qr.length <= room && qrWidth + 1 + PANEL.narrowest <= width;
    const panelWidth = Math.min(PANEL.widest, isBeside ? width - qrWidth - 1 : width);
    const lines = linesAt(panelWidth).slice(0, room - 2);
    const panel = { width: panelWidth, height: lines.length + 2 };
    const isAbove = !isBeside && qr.length + panel.height <= room && qrWidth <= width;
    const used = isBeside ? Math.max(qr.length, panel.height) : panel.height + (isAbove ? qr.length : 0);
    const banner =
      room - used > 4
        ? [
            ...bannerLines(
              [isJoiner ? 'You are in' : isInvited ? 'Join in?' : game.title],
              { width, height: room - used - 2 },
              window,
            ),
            '',
          ]
        : [];
    const spare = room - used - banner.length;
    return (
      <Column>
        <Lines width={width} lines={[...blankLines(spare / 2), ...banner]} />
        <Box
          flexDirection={isBeside ? 'row' : 'column'}
          columnGap={1}
          flexShrink={0}
          alignItems="center"
          justifyContent="center"
        >
          {(isBeside || isAbove) && <Lines width={qrWidth} lines={qr} />}
          <Panel
            title={`${isPrivate ? 'Private table' : 'Table'} ${code}`}
            size={panel}
            lines={lines}
            spoken={() => [`Table ${code}`, ...linesAt(Infinity)]}
            isActive
          />
        </Box>
        <Speech texts={[link ? `Link: ${link}` : '', `In a terminal: ${ssh}`]} />
        <Lines width={width} lines={[...blankLines(Math.min(1, spare)), ...addresses.map(theme.accent)]} />
      </Column>
    );
  }

  return (
    <Screen
      title={game.title}
      status={[statusOf(props.state, openSeats)]}
      notice={warning ?? host?.warning ?? wayBackNote(host?.wayBack)}
      bindings={bindings}
      share={link ? { name: 'link', text: link } : undefined}
      help={screensOf(game.id).help}
      onLeave={isLive && allowed.includes('withdraw') ? () => props.ask('withdraw') : props.leave}
    >
      {body}
    </Screen>
  );
}
