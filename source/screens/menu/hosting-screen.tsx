import { use, useState } from 'react';
import { checkName, MAX_NAME_LENGTH } from '../../base/names';
import { parsePublicUrl } from '../../base/public-url';
import { ignoreRefusal, Refusal } from '../../base/refusal';
import { DEFAULT_SETTINGS, type Settings } from '../../base/settings';
import { listed, quoted } from '../../base/words';
import type { ChosenOptions } from '../../games/game';
import { allGames } from '../../games/registry';
import { useFeedback } from '../../kit/feedback';
import { type Binding, bind } from '../../kit/input/bindings';
import { useTextField } from '../../kit/input/text-field';
import { useNavigation } from '../../kit/navigation';
import { wrap } from '../../kit/paint/text';
import { inside, Panel } from '../../kit/panel';
import { Screen } from '../../kit/screen';
import { ChangeSettingsContext, isCompact, type Size, useWindow } from '../../kit/window';
import type { HostingPlace, OwnAddress, OwnerVisit, OwnHost, Parting } from '../../service/contract';
import {
  type FormRow,
  formLabel,
  MenuScreen,
  textLabel,
  turned,
  turningRow,
  useHighlight,
} from '../shell/menu-screen';
import { QuestionScreen } from '../shell/question-screen';
import { useService } from '../shell/use-service';

const FIRST_PLACE: HostingPlace = { address: '', port: 2222, webPort: 2280 };

const NO_NETWORK = 'This computer is on no network. Join the Wi-Fi that your friends are on.';

const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];

const settingsIn = (all: Settings, names = SETTING_NAMES) =>
  Object.fromEntries(names.map((name) => [name, all[name]])) as Settings;

function portIn(text: string): number {
  const port = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (port < 1024 || port > 65535)
    throw new Refusal(`A port is a number from 1024 to 65535, not ${quoted(text)}.`);
  return port;
}

const MAX_URL_LENGTH = 200;

/** People leave out the https://, or paste a link that has an invitation. */
function tunnelIn(text: string): string {
  const [address = ''] = text.trim().split('#');
  const url = parsePublicUrl(address.includes('://') ? address : `https://${address}`);
  if (!url) throw new Refusal(`A tunnel's address is like https://ann.example.org, not ${quoted(text)}.`);
  return url.href;
}

const wayTo = ({ isElsewhere, tunnel, address, webPort }: HostingPlace) =>
  isElsewhere ? tunnel : `${address}:${webPort}`;

const hasMoved = (place: HostingPlace, last: HostingPlace | undefined) =>
  last !== undefined && wayTo(last) !== wayTo(place);

/** What hosting here would do, and whether the links from last time still lead here. */
function placeNotice(
  place: HostingPlace,
  last: HostingPlace | undefined,
  own: OwnAddress | undefined,
  size: Size,
) {
  if (place.isElsewhere)
    return `Start a tunnel to port ${place.webPort} first. Games wait while this computer sleeps.`;
  if (!own) return NO_NETWORK;
  const isNew = hasMoved(place, last);
  if (own.isPublic)
    return `${own.address} is on the internet, and nothing would be encrypted. A tunnel is safer.${isNew ? ' Old links no longer work.' : ''}`;
  if (isNew) return 'This computer has a new address, so friends need a new link. It comes next.';
  return `This opens this computer to your local network${isCompact(size) ? '' : `, at ${own.address}`}, for people you invite.`;
}

export const STOP_KEYS: Binding<Record<'stop' | 'goOn', () => Promise<void>>>[] = [
  { keys: ['y'], label: 'stop hosting', about: 'When asked: stop hosting', run: ({ stop }) => stop() },
  {
    keys: ['n', 'esc'],
    label: 'play on',
    about: 'When asked: go back to your friends',
    run: ({ goOn }) => goOn(),
  },
];

const stopQuestion = (others: readonly string[]) => [
  `${listed(others)} ${others.length > 1 ? 'are' : 'is'} still here, and will be disconnected.`,
  '',
  'Games are saved. They go on when you next choose Play with friends, with the same links.',
  '',
  'Stop hosting? y/n',
];

type Goal = Pick<OwnerVisit, 'game' | 'backTo'>;

type Props = {
  readonly hosting: OwnHost;
  readonly running: Awaited<ReturnType<OwnHost['running']>>;
};

/** "Play with friends" at home: it starts a host or joins the running one, and gives that the window. */
export function HostingScreen({ hosting, running: runningAtFirst }: Props) {
  const service = useService();
  const window = useWindow();
  const changeSettings = use(ChangeSettingsContext);
  const { back } = useNavigation();
  const { show } = useFeedback();
  const field = useTextField();
  const [running, setRunning] = useState(runningAtFirst);
  const [others, setOthers] = useState<readonly string[]>([]);
  const [doubt, setDoubt] = useState<{ readonly text: string; readonly goal: Goal }>();
  const [left, setLeft] = useState<Parting>();
  const addresses = hosting.addresses();
  const [last] = useState(service.preferences().hosting);
  const [wanted, setPlace] = useState(() => {
    const isKnown = addresses.some(({ address }) => address === last?.address);
    // Links on the Wi-Fi are plain HTTP, so an address on the internet is used only once it has been chosen.
    return { ...FIRST_PLACE, ...last, ...(!isKnown && addresses[0]?.isPublic && { isElsewhere: true }) };
  });
  const [chosen, setChosen] = useState<ChosenOptions>(
    Object.fromEntries(hosting.choices.map(({ name, values }) => [name, values[0]?.value])),
  );
  const own = addresses.find(({ address }) => address === wanted.address) ?? addresses[0];
  const place = { ...wanted, address: own?.address ?? '' };

  // A disk that is full must not keep the game from starting. The game itself will warn of it.
  const rename = (next: string) => service.rename(next).catch(ignoreRefusal);

  const stop = (parting = left) => hosting.stop().finally(parting?.isInterrupted ? window.quit : back);
  async function leave(parting?: Parting) {
    const here = await hosting.others();
    setLeft(parting);
    return here.length > 0 ? setOthers(here) : stop(parting ?? {});
  }

  const askForTunnel = (then?: (place: HostingPlace) => Promise<void>) =>
    field.ask({
      question: "The tunnel's address",
      maxLength: MAX_URL_LENGTH,
      accept(text) {
        const next = { ...place, tunnel: tunnelIn(text) };
        setPlace(next);
        return then?.(next);
      },
    });

  /** Starts the host, and says whether the links that it gives seem to work. */
  async function start(where: HostingPlace, goal: Goal): Promise<boolean> {
    if (!own && !where.isElsewhere) throw new Refusal(NO_NETWORK);
    show('Starting the host…');
    await hosting.start(where);
    await service.remember({ hosting: where }).catch(ignoreRefusal);
    const cause = where.isElsewhere ? await hosting.doubtAbout(where.tunnel ?? '') : undefined;
    show(undefined);
    if (cause)
      setDoubt({
        text: `The tunnel's address does not seem to reach this host. ${cause}`,
        goal,
      });
    return !cause;
  }

  async function play(goal: Goal, where = place): Promise<void> {
    const ownName = service.ownName();
    if (ownName === undefined)
      return field.ask({
        question: 'Your name',
        maxLength: MAX_NAME_LENGTH,
        accept: (text) => rename(checkName(text)).then(() => play(goal)),
      });
    if (!(await hosting.running())) {
      if (where.isElsewhere && !where.tunnel) return askForTunnel((next) => play(goal, next));
      if (!(await start(where, goal))) return;
    }
    setDoubt(undefined);
    const settings = settingsIn(window);
    // A new table shows its link by itself, and whoever goes back has seen it.
    const isNews = hosting.isOwn && !goal.game && !goal.backTo && hasMoved(where, last);
    const parting = await hosting.play({ name: ownName, settings, chosen, ...goal, hasMoved: isNews });
    const after = parting.settings ?? settings;
    const changed = SETTING_NAMES.filter((setting) => after[setting] !== settings[setting]);
    if (changed.length > 0) await changeSettings(settingsIn(after, changed)).catch(ignoreRefusal);
    if (parting.name && parting.name !== ownName) await rename(parting.name);
    setOthers([]);
    if (!parting.reason) return leave(parting);
    setRunning(await hosting.running());
    show(parting.reason);
  }

  const portRow = (id: 'port' | 'webPort', label: string, about: string): FormRow => ({
    id,
    label: textLabel(label, String(place[id])),
    about: `${about} Change it if another program has it.`,
    choose: () =>
      field.ask({
        question: label,
        maxLength: 5,
        accept: (text) => setPlace({ ...place, [id]: portIn(text) }),
      }),
  });
  const turn = (step: number) => setPlace({ ...place, address: turned(addresses, own, step)?.address ?? '' });
  const addressRow: FormRow = {
    id: 'address',
    label: formLabel('Address', place.address),
    about: `On ${own?.device}. This computer has several: choose the one on your friends' Wi-Fi.`,
    turn,
    choose: () => turn(1),
  };
  const turnWhere = () => setPlace({ ...place, isElsewhere: !place.isElsewhere });
  const whereRow: FormRow = {
    id: 'where',
    label: formLabel('Friends are', place.isElsewhere ? 'in another city' : 'on this Wi-Fi'),
    about:
      'Friends in another city come through a tunnel, which gives this computer an address on the internet.',
    turn: turnWhere,
    choose: turnWhere,
  };
  const tunnelRow: FormRow = {
    id: 'tunnel',
    label: textLabel('Tunnel', place.tunnel?.replace(/^https:..|\/$/g, '') ?? 'not given yet'),
    about: 'The address that your tunnel prints. With one that lasts, your links last too.',
    choose: () => askForTunnel(),
  };
  const wayRows = place.isElsewhere ? [tunnelRow] : addresses.length > 1 ? [addressRow] : [];
  const portRows = [
    portRow('webPort', 'Web port', 'For browsers.'),
    portRow('port', 'SSH port', 'For terminals.'),
  ];
  const goOn: FormRow = {
    id: 'go on',
    label: 'Go on with your tables',
    about: 'Your unfinished game with friends, or else the lobby.',
    choose: () => play({}),
  };
  const menu = useHighlight<FormRow>([
    ...(running || service.preferences().hosting ? [goOn] : []),
    ...allGames.map(({ id, title }) => ({
      id,
      label: `${title} with friends`,
      about: 'Opens a table, and shows its QR code and link.',
      choose: () => play({ game: id }),
    })),
    ...(running ? [] : [whereRow, ...wayRows]),
    ...hosting.choices.map((choice) => turningRow(choice, chosen, setChosen)),
    ...(running ? [] : portRows),
  ]);

  if (others.length > 0)
    return (
      <Screen
        title="Play with friends"
        isAsking
        bindings={bind(STOP_KEYS, { stop, goOn: () => play({ backTo: left }) })}
      >
        {(size) => (
          <Panel
            title="Stop hosting?"
            size={size}
            lines={stopQuestion(others).flatMap((text) => wrap(text, inside(size).width))}
            spoken={() => stopQuestion(others)}
            isActive
          />
        )}
      </Screen>
    );

  if (doubt)
    return (
      <QuestionScreen
        verb="host all the same"
        effect={doubt.text}
        yes={() => play(doubt.goal)}
        no={() => hosting.stop().finally(() => setDoubt(undefined))}
      />
    );

  const joining = running?.hasPage
    ? 'A host is running on this computer. You will play on it.'
    : 'A host is running here without --web, so friends need SSH.';
  return (
    <MenuScreen
      title="Play with friends"
      field={field.open}
      notice={running ? joining : placeNotice(place, last, own, window.size)}
      banner="Friends"
      tagline="They scan a code or tap a link, type their name, and play."
      menu={menu}
      onLeave={hosting.isOwn ? () => leave() : undefined}
    />
  );
}
