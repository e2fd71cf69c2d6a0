import os from 'node:os';
import ipaddr from 'ipaddr.js';
import type { OwnAddress } from '../service/contract';

/** Containers, virtual machines and VPNs, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|u?tun|tap|wg|tailscale|zt)|virtual|vmware|vpn/i;

/** This computer's addresses, the likeliest for a phone in the same room first. */
export function ownAddresses(interfaces = os.networkInterfaces()): OwnAddress[] {
  const found = Object.entries(interfaces).flatMap(([device, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, device, range: ipaddr.parse(address).range() })),
  );
  const rankOf = ({ device, range }: (typeof found)[number]) =>
    4 * Number(range === 'linkLocal') + 2 * Number(VIRTUAL.test(device)) + Number(range !== 'private');
  return found
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map(({ address, device, range }) => ({ address, device, isPublic: range === 'unicast' }));
}

type Listening = {
  readonly address: string;
  readonly port: number;
  readonly webPort?: number;
  readonly publicUrl?: URL;
};

/** What to tell players of a host that listens like this. */
export function addressesOf({ address, port, webPort, publicUrl }: Listening, own = ownAddresses()) {
  const isEveryAddress = address === '0.0.0.0' || address === '::';
  const publicName = publicUrl?.hostname.replace(/[[\]]/g, '');
  const name = isEveryAddress ? (publicName ?? own[0]?.address ?? os.hostname()) : address;
  const direct = () => new URL(`http://${name.includes(':') ? `[${name.split('%')[0]}]` : name}:${webPort}/`);
  return {
    ssh: `ssh -t ${port === 22 ? '' : `-p ${port} `}${name}`,
    web: webPort === undefined ? undefined : (publicUrl ?? direct()).href,
  };
}
