import os from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Cancel, Clock } from '../base/clock';
import type { Addresses } from '../host/players/access';
import type { OwnAddress } from '../service/contract';

/** Containers, virtual machines and VPNs, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|bridge\d|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|u?tun|tap|wg|tailscale|zt|proton|nord)|virtual|vmware|vpn/i;
/** What the systems call Wi-Fi and Ethernet. No list of VPNs is complete, so these come before any unknown name. */
const PHYSICAL = /^(wl|en|eth|wi-?fi)/i;

const LOOK_AGAIN_MS = 5000;

/** This computer's addresses, the likeliest for a phone in the same room first. */
export function ownAddresses(interfaces = os.networkInterfaces()): OwnAddress[] {
  const found = Object.entries(interfaces).flatMap(([device, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, device, range: ipaddr.parse(address).range() })),
  );
  const rankOf = ({ device, range }: (typeof found)[number]) =>
    8 * Number(range === 'linkLocal') +
    2 * (VIRTUAL.test(device) ? 2 : Number(!PHYSICAL.test(device))) +
    Number(range !== 'private');
  return found
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map(({ address, device, range }) => ({ address, device, isPublic: range === 'unicast' }));
}

type Place = { readonly address: string; readonly port: number };

type Listening = { readonly ssh: Place; readonly web?: Place; readonly publicUrl?: URL };

const isEveryAddress = ({ address }: Place) => address === '0.0.0.0' || address === '::';

/** What to tell players of a host that listens like this. */
export function addressesOf({ ssh, web, publicUrl }: Listening, own = ownAddresses()): Addresses {
  const publicName = publicUrl?.hostname.replace(/[[\]]/g, '');
  const nameOf = (place: Place) =>
    isEveryAddress(place) ? (publicName ?? own[0]?.address ?? os.hostname()) : place.address;
  const urlOf = (name: string, port: number) =>
    new URL(`http://${name.includes(':') ? `[${name.split('%')[0]}]` : name}:${port}/`);
  return {
    ssh: `ssh -t ${ssh.port === 22 ? '' : `-p ${ssh.port} `}${nameOf(ssh)}`,
    web: web && (publicUrl ?? urlOf(nameOf(web), web.port)).href,
  };
}

/** Tells the addresses anew whenever this computer's own have changed them, or have left the host out of reach. */
export function followAddresses(
  listening: Listening,
  clock: Clock,
  tell: (addresses: Addresses) => void,
  look = ownAddresses,
): Cancel {
  const { address } = listening.web ?? listening.ssh;
  const has = (own: readonly OwnAddress[], wanted?: string) => own.some((one) => one.address === wanted);
  let named = look();
  const wasOwn = has(named, address);
  let told = addressesOf(listening, named);
  let warning: string | undefined;

  const lookAgain = () => {
    cancel = clock.after(LOOK_AGAIN_MS, lookAgain);
    const [own, before] = [look(), named];
    // The links stay as they are while their address does, or while there is no other.
    if (own.length > 0 && !has(own, named[0]?.address)) named = own;
    const now = addressesOf(listening, named);
    if ((now.web ?? now.ssh) !== (told.web ?? told.ssh) && before.length > 0)
      warning = `This computer's address is now ${named[0]?.address}. Older links no longer work, so send new ones.`;
    const lost = `This computer no longer has the address ${address}, so friends cannot reach it. If that lasts, stop hosting and start again.`;
    const next = { ...now, warning: wasOwn && !has(own, address) ? lost : warning };
    if (next.ssh !== told.ssh || next.web !== told.web || next.warning !== told.warning) tell(next);
    told = next;
  };
  let cancel = clock.after(LOOK_AGAIN_MS, lookAgain);
  return () => cancel();
}
