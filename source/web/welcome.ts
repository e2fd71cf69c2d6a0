// Who is in a browser. A known one comes straight in. Any other needs the invitation and a free name, a device's
// link, or the word of the player that it claims to be.

import { nameKey } from '../base/names';
import type { Arrival, Question } from '../base/page';
import { Refusal } from '../base/refusal';
import { parseTicket } from '../base/ticket';
import { listed } from '../base/words';
import type { Host } from '../host/host';
import { CLAIM_MINUTES, type Claim } from '../host/players/claims';
import { SIGNED_OUT } from '../host/players/identity';
import { networkOf } from '../host/players/networks';
import { idOf, isSshKey, keyHoldersOf, OWNER } from '../match/holders';
import { isHere } from '../room/state';

export type WelcomeParts = {
  readonly host: Host;
  /** The keys that SSH lets in, if it has a list. */
  readonly authorized?: Pick<ReadonlySet<string>, 'has'>;
};

/** A player, with their name if they are new, or else what the page has to ask first. */
type Outcome = { readonly holder: string; readonly newName?: string } | Omit<Question, 'type'>;

const NO_INVITATION =
  'You need an invitation. Open the link that you were sent, or paste it here. A friend who plays here can send you one.';
const OLD_INVITATION = 'This link does not work: it is cut off, or has been replaced. Ask for a new one.';
const ONLY_A_CODE =
  "A table's code works only once you are in. Open the whole link that the table shows, or paste it here.";
const HOW_TO_GET_CODE =
  'Type the code, or paste the link. Your other device shows one under Play with friends, and whoever runs this host can send you one.';
const OTHER_WAY = 'Ask again, or ask whoever runs this host for a link.';

const withoutAccents = (name: string) => nameKey(name).normalize('NFD').replace(/\p{M}/gu, '');

/** A table's code that is typed needs the invitation that the browser came with. */
function ticketOf({ ticket, before = '' }: Arrival): string {
  const { code, invitation = parseTicket(before).invitation } = parseTicket(ticket);
  return code && invitation ? `${code}-${invitation}` : ticket;
}

/** One try of one browser to come in. */
export class Welcome {
  readonly #parts: WelcomeParts;
  readonly #host: Host;
  readonly #device: string;
  readonly #address: string;
  readonly #arrival: Arrival;
  /** Whom this browser plays as now, if anyone. */
  readonly #holder: string | undefined;

  constructor(parts: WelcomeParts, device: string, address: string, arrival: Arrival) {
    this.#parts = parts;
    this.#host = parts.host;
    this.#device = device;
    this.#address = address;
    this.#arrival = { ...arrival, ticket: ticketOf(arrival) };
    this.#holder = [parts.host.devices.holderOf(device), device].find((one) => this.#isKnown(one));
  }

  async outcome(): Promise<Outcome> {
    const { access, claims, devices, roster } = this.#host;
    const { ticket, name, answer } = this.#arrival;
    const { code, invitation, deviceCode, trace } = parseTicket(ticket);
    if (devices.isSignedOut(this.#device)) throw new Refusal(SIGNED_OUT);
    if (answer === 'no' || answer === 'code') claims.close(this.#device);
    if (answer === 'code') return this.#askForCode(HOW_TO_GET_CODE, ticket);
    if (deviceCode !== undefined) return this.#carryOver(deviceCode);

    const holder = this.#holder;
    const named =
      name === undefined ? undefined : (roster.lastingPlayerNamed(name) ?? this.#likelyMeantBy(name));
    if (holder && (named === undefined || named === idOf(holder))) return { holder };
    const pending = claims.from(this.#device);
    if (pending && !pending.isRefused) return this.#waitFor(pending);
    if (holder || access.accepts(invitation)) return named ? this.#claim(named) : this.#takeName();
    const traced = trace && answer !== 'no' && roster.ids.find((id) => access.traceOf(id) === trace);
    if (traced) return this.#claim(traced);
    return this.#askForCode(invitation ? OLD_INVITATION : code && !trace ? ONLY_A_CODE : NO_INVITATION);
  }

  /** A key that is taken off the list must not come back in through a browser that it was carried to. */
  #isKnown(holder: string): boolean {
    return (
      this.#host.roster.knows(holder) && !(isSshKey(holder) && this.#parts.authorized?.has(holder) === false)
    );
  }

  /** Accents are hard to type, so a newcomer who leaves them out is asked, until they say that they are someone else. */
  #likelyMeantBy(name: string): string | undefined {
    const { roster } = this.#host;
    if (this.#holder || this.#arrival.answer === 'no') return undefined;
    const wanted = withoutAccents(name.trim());
    return roster.ids.find((id) => withoutAccents(roster.nameOf(id) ?? '') === wanted && roster.holderOf(id));
  }

  /** The players who have a seat in the game that the link leads to, and are not there. */
  #missedNames(): string[] {
    const { tables, roster } = this.#host;
    const table = tables.withCode(parseTicket(this.#arrival.ticket).code ?? '');
    if (table?.stage !== 'playing') return [];
    return keyHoldersOf(table.facts.seats.filter((_, seat) => !table.game?.left?.includes(seat)))
      .filter((holder) => holder !== OWNER && !(table.room && isHere(table.room.state, holder)))
      .flatMap((holder) => roster.nameOf(idOf(holder)) ?? []);
  }

  #nameOf(holder: string | undefined) {
    return holder && this.#host.roster.nameOf(idOf(holder));
  }

  /** What it costs to become another player. */
  get #cost(): string {
    const name = this.#nameOf(this.#holder);
    return name ? ` This browser plays as ${name} now, and would no longer reach ${name}'s games.` : '';
  }

  /** @param before the ticket to go back to, if there is one that may work */
  #askForCode(text: string, before = this.#arrival.before): Outcome {
    const name = this.#nameOf(this.#holder);
    const back = name ? `Stay ${name}` : before ? 'Back' : undefined;
    return {
      text,
      field: 'ticket',
      answers: [
        { label: 'Go on', arrival: { ticket: '', before } },
        ...(back ? [{ label: back, arrival: { ticket: before ?? '' } }] : []),
      ],
    };
  }

  #takeName(): Outcome {
    const { ticket, name, answer } = this.#arrival;
    const missed = answer === 'no' ? [] : this.#missedNames();
    const ask = (text: string): Outcome => ({
      text,
      field: 'name',
      answers: [
        { label: 'Play', arrival: { ticket, ...(answer === 'no' && { answer }) } },
        ...missed.map((one) => ({
          label: `I am ${one}`,
          arrival: { ticket, name: one, answer: 'yes' } as const,
        })),
        { label: 'I have a code', arrival: { ticket, answer: 'code' } },
      ],
    });
    const waiting =
      missed.length > 0
        ? `This game waits for ${listed(missed)}. If you are someone new, type your name.`
        : '';
    if (name === undefined) return ask(answer === 'no' ? 'Then type a name that nobody has here.' : waiting);
    try {
      this.#host.roster.checkFree(name);
      return { holder: this.#device, newName: name };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return ask(`${error.message} Type another.`);
    }
  }

  /** It always asks, so that no link preview uses the link up, and nobody loses their own player to a tap. */
  async #carryOver(deviceCode: string): Promise<Outcome> {
    const { devices } = this.#host;
    const { ticket, before = '', answer } = this.#arrival;
    let holder: string;
    try {
      holder = devices.holderOfLink(deviceCode, this.#device);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#askForCode(error.message);
    }
    if (!this.#isKnown(holder)) return this.#askForCode(OLD_INVITATION);
    if (this.#holder && idOf(this.#holder) === idOf(holder)) return { holder };
    if (answer === 'yes') return devices.redeemLink(deviceCode, this.#device).then(() => ({ holder }));
    return {
      text: `Play as ${this.#nameOf(holder)} in this browser?${this.#cost}`,
      answers: [
        { label: 'Yes', arrival: { ticket, answer: 'yes' } },
        { label: 'No', arrival: { ticket: before } },
      ],
    };
  }

  #claim(id: string): Outcome {
    const { bans, claims, roster } = this.#host;
    const { ticket, answer } = this.#arrival;
    const name = roster.nameOf(id);
    const ask = (text: string, yes: string): Outcome => ({
      text,
      answers: [
        { label: yes, arrival: { ticket, name, answer: 'yes' } },
        { label: 'No, I am someone else', arrival: { ticket, answer: 'no' } },
        { label: 'I have a code', arrival: { ticket, answer: 'code' } },
      ],
    });
    if (answer === 'waiting') {
      const cause = claims.from(this.#device)
        ? 'The answer was no.'
        : 'That request has ended without an answer.';
      return ask(`${cause} ${OTHER_WAY}`, `Ask again to be ${name}`);
    }
    if (answer !== 'yes')
      return ask(`${name} plays here already. Is that you?${this.#cost}`, `Yes, I am ${name}`);
    const ban = bans.keepsOut({
      userName: '',
      fingerprint: this.#holder ?? this.#device,
      address: this.#address,
    });
    if (ban) throw new Refusal(ban);
    if (!this.#takesClaims(id) && !this.#takesClaims(idOf(OWNER)))
      return this.#askForCode(`${name} has turned these requests off. ${HOW_TO_GET_CODE}`, ticket);
    return this.#waitFor(claims.open(this.#device, id, networkOf(this.#address)));
  }

  #takesClaims(id: string): boolean {
    return this.#host.roster.preferencesOf(id)?.current.takesClaims ?? false;
  }

  #waitFor({ id, code }: Claim): Outcome {
    const { ticket } = this.#arrival;
    const name = this.#host.roster.nameOf(id);
    const elsewhere = `on another device where you play as ${name}`;
    const ways = this.#takesClaims(idOf(OWNER))
      ? [
          `Tell ${this.#nameOf(OWNER)} this number, and they can let you in.`,
          this.#takesClaims(id) && `You can also say yes yourself, ${elsewhere}.`,
        ]
      : [`Say yes ${elsewhere}.`, 'If you have none, ask whoever runs this host for a link.'];
    return {
      text: [...ways.filter(Boolean), `This request lasts ${CLAIM_MINUTES} minutes.`].join(' '),
      code,
      answers: [
        { label: 'Use a link instead', arrival: { ticket, answer: 'code' } },
        { label: 'Cancel', arrival: { ticket, answer: 'no' } },
      ],
      meanwhile: { ticket, name, answer: 'waiting' },
    };
  }
}
