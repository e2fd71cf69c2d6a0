// Who is in a browser. A known one comes straight in, and any other needs an invitation or a device link.

import type { Hello, ToPage } from '../base/page';
import { Refusal } from '../base/refusal';
import type { Host } from '../host/host';
import { parseTicket } from '../host/players/access';
import { browserHolder, idOf, isSshKey } from '../match/holders';
import { DEVICE_LINK_MINUTES } from '../service/contract';

export type WelcomeParts = {
  readonly host: Host;
  /** The keys that SSH lets in, if it has a list. */
  readonly authorized?: Pick<ReadonlySet<string>, 'has'>;
};

/** A player, with their name if they are new, or else what the page has to ask first. */
type Welcome = { readonly holder: string; readonly newName?: string } | { readonly question: ToPage };

const NO_COOKIE = 'Tenfold needs a cookie to know you again. Allow cookies for this page.';
const NO_INVITATION = 'You need an invitation. Ask a friend who plays here for their link.';
const OLD_INVITATION = 'This link does not work: it is cut off, or has been replaced. Ask for a new one.';
const OLD_DEVICE_LINK = `This link works only once, and for ${DEVICE_LINK_MINUTES} minutes. Make a new one on your other device.`;

/** A key that is taken off the list must not come back in through a browser that it was carried to. */
const isKnown = ({ host, authorized }: WelcomeParts, holder: string) =>
  host.roster.knows(holder) && !(isSshKey(holder) && authorized?.has(holder) === false);

/** It always asks, so that no link preview uses the link up, and nobody loses their own player to a tap. */
async function carryOver(parts: WelcomeParts, secret: string, deviceSecret: string, { isConfirmed }: Hello) {
  const { access, roster } = parts.host;
  const holder = access.holderOfLink(deviceSecret);
  if (holder === undefined || !isKnown(parts, holder)) throw new Refusal(OLD_DEVICE_LINK);
  const before = access.holderOf(secret);
  if (before === holder) return { holder };
  if (isConfirmed) return access.addDevice(secret, holder).then(() => ({ holder }));
  const [name, oldName] = [holder, before].map((one) => roster.nameOf(idOf(one)));
  const cost = oldName ? ` It plays as ${oldName} now, and will no longer reach ${oldName}'s games.` : '';
  return { question: { type: 'confirm', text: `Play as ${name} in this browser?${cost}` } } as const;
}

export async function welcome(
  parts: WelcomeParts,
  secret: string | undefined,
  hello: Hello,
): Promise<Welcome> {
  const { access, roster } = parts.host;
  const { invitation, deviceSecret } = parseTicket(hello.ticket);
  if (secret === undefined) throw new Refusal(NO_COOKIE);
  if (deviceSecret !== undefined) return carryOver(parts, secret, deviceSecret, hello);
  const holder = [access.holderOf(secret), browserHolder(secret)].find((one) => isKnown(parts, one));
  if (holder) return { holder };
  if (!access.accepts(invitation)) throw new Refusal(invitation ? OLD_INVITATION : NO_INVITATION);
  if (hello.name === undefined) return { question: { type: 'askName', text: '' } };
  try {
    roster.checkFree(hello.name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { question: { type: 'askName', text: error.message } };
  }
  return { holder: browserHolder(secret), newName: hello.name };
}
