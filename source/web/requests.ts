// What an HTTP request proves: where it comes from, which page sent it, and which browser.

import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { newSecret } from '../match/holders';

const COOKIE = /(?:^|;\s*)tenfold=([a-z0-9]{52})(?:;|$)/;
const SECRET_LENGTH = 52;
/** The longest that browsers keep a cookie. Each visit starts it anew. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export const secretIn = ({ headers }: IncomingMessage) => COOKIE.exec(headers.cookie ?? '')?.[1];

/**
 * The browser's secret, or a new one. It is a cookie because Safari clears what a script stores after a week away.
 * Without a path, it holds for the folder that the browser sees the page in.
 */
export const cookieFor = (request: IncomingMessage) =>
  [
    `tenfold=${secretIn(request) ?? newSecret(SECRET_LENGTH)}`,
    `Max-Age=${COOKIE_SECONDS}`,
    'HttpOnly',
    'SameSite=Strict',
    ...(request.headers.origin?.startsWith('https:') ? ['Secure'] : []),
  ].join('; ');

/** Whether our own page sent it, at the public address or at the one that the request was sent to. */
export const isFromOwnPage = ({ headers: { origin, host } }: IncomingMessage, publicUrl: URL | undefined) =>
  origin !== undefined && [publicUrl?.origin, `http://${host}`, `https://${host}`].includes(origin);

/** A proxy is on this computer or its own network. Anyone on the internet could send the same header. */
export const mayBeProxy = (address = '') =>
  ipaddr.isValid(address) && ipaddr.process(address).range() !== 'unicast';

/** A proxy adds the address that it sees to the end of the header. What stands before that is the client's word. */
export function addressOf({ socket, headersDistinct }: IncomingMessage, trustsProxy: boolean): string {
  const { remoteAddress = '' } = socket;
  const forwarded = headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim() ?? '';
  return trustsProxy && mayBeProxy(remoteAddress) && ipaddr.isValid(forwarded) ? forwarded : remoteAddress;
}
