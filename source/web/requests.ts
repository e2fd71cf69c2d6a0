// What an HTTP request proves: where it comes from, which page sent it, and which browser.

import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Host } from '../host/host';
import { browserHolder, newSecret } from '../host/players/secrets';

const SECRET_LENGTH = 52;
/** The longest that browsers keep a cookie. Each visit starts it anew. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
/** The cookie of the first releases, which a browser sends to every port of the address. */
const SHARED_NAME = 'tenfold';

const ownName = ({ access }: Host) => `tenfold-${access.tag}`;

const cookieIn = ({ headers }: IncomingMessage, name: string) =>
  new RegExp(`(?:^|;\\s*)${name}=([a-z0-9]{${SECRET_LENGTH}})(?:;|$)`).exec(headers.cookie ?? '')?.[1];

export const secretIn = (request: IncomingMessage, host: Host) => cookieIn(request, ownName(host));

/**
 * The browser's secret, or a new one. It is a cookie because Safari clears what a script stores after a week away.
 * Without a path, it holds for the folder of this request, which is named after the host's tag.
 *
 * @param pageFolder the path at which the browser sees the page
 */
export function cookiesFor(request: IncomingMessage, host: Host, pageFolder: string): string[] {
  const { devices, roster } = host;
  const shared = cookieIn(request, SHARED_NAME);
  const isMoving = shared !== undefined && roster.knows(devices.holderOf(browserHolder(shared)));
  const held = secretIn(request, host) ?? (isMoving ? shared : undefined);
  const secret = held && !devices.isSignedOut(browserHolder(held)) ? held : newSecret(SECRET_LENGTH);
  const rules = `HttpOnly; SameSite=Strict${request.headers.origin?.startsWith('https:') ? '; Secure' : ''}`;
  return [
    `${ownName(host)}=${secret}; Max-Age=${COOKIE_SECONDS}; ${rules}`,
    ...(isMoving ? [`${SHARED_NAME}=; Max-Age=0; Path=${pageFolder.replace(/(.)\/$/, '$1')}; ${rules}`] : []),
  ];
}

const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];

/** Words by which a player can tell their devices apart. None of them is the browser's own. */
export function kindOf({ headers }: IncomingMessage): string {
  const agent = headers['user-agent'] ?? '';
  const [browser = 'A browser'] = Object.entries(BROWSERS).find(([, sign]) => sign.test(agent)) ?? [];
  const system = SYSTEMS.find((name) => agent.includes(name));
  return system ? `${browser} on ${system}` : browser;
}

/** Whether our own page sent it, at the public address or at the one that the request was sent to. */
export const isFromOwnPage = ({ headers: { origin, host } }: IncomingMessage, publicUrl: URL | undefined) =>
  origin !== undefined && [publicUrl?.origin, `http://${host}`, `https://${host}`].includes(origin);

/** Where the page may open its socket. Safari 15 does not count that as the page's own origin. */
export const socketOriginsOf = ({ headers: { host = '' } }: IncomingMessage, publicUrl: URL | undefined) => [
  ...(publicUrl ? [publicUrl.origin.replace('http', 'ws')] : []),
  ...(/^[\w.-]+(:\d+)?$/.test(host) ? [`ws://${host}`, `wss://${host}`] : []),
];

/** A proxy is on this computer or its own network. Anyone on the internet could send the same header. */
export const mayBeProxy = (address = '') =>
  ipaddr.isValid(address) && ipaddr.process(address).range() !== 'unicast';

/** A proxy adds the address that it sees to the end of the header. What stands before that is the client's word. */
export function addressOf({ socket, headersDistinct }: IncomingMessage, trustsProxy: boolean): string {
  const { remoteAddress = '' } = socket;
  const forwarded = headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim() ?? '';
  return trustsProxy && mayBeProxy(remoteAddress) && ipaddr.isValid(forwarded) ? forwarded : remoteAddress;
}
