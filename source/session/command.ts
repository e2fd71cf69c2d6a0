// What a window asks of a host as it opens, and the table that this leads to.

import { range } from '../base/arrays';
import { Refusal } from '../base/refusal';
import type { Settings } from '../base/settings';
import type { Ticket } from '../base/ticket';
import { listed } from '../base/words';
import type { Choice, ChosenOptions } from '../games/game';
import { gameNamed } from '../games/registry';
import { standardSeats } from '../match/seats';
import { openPad } from '../screens/setup/pad-setup-screen';
import type { HostService, TableClient } from '../service/contract';

type Destination =
  | { readonly type: 'lobby' | 'daily' }
  /** The live table where someone waits for the player. With `isAsked`, any of their live games. */
  | { readonly type: 'seat'; readonly isAsked?: boolean }
  | { readonly type: 'join' | 'watch' | 'visit'; readonly code: string }
  /** A table with so many seats for people, or else a game against the standard CPUs. */
  | { readonly type: 'game'; readonly game: string; readonly chosen: ChosenOptions; readonly seats?: number }
  | { readonly type: 'pad'; readonly chosen: ChosenOptions };

export type WindowCommand = {
  /** The daily card and the list of games are printed, and need no terminal. */
  readonly goal:
    | Destination
    | { readonly type: 'card' }
    | { readonly type: 'list'; readonly isJson: boolean };
  /** What it shows at the entrance: a ticket, or the code that a guest comes back with. */
  readonly passes?: Ticket & { readonly returnCode?: string };
  /** These hold for this window only. */
  readonly settings?: Partial<Settings>;
  /** Once the host has moved, it opens on the link for friends, which may lead to a table. */
  readonly newLink?: { readonly code?: string };
};

export type Opening = {
  readonly table?: TableClient;
  /** The choices with which the scorepad's set-up opens. */
  readonly pad?: ChosenOptions;
  readonly message?: string;
};

/** Only what the host's set-up screen offers may be named, so never a path. */
function checkOffered(choices: readonly Choice[], chosen: ChosenOptions) {
  for (const { name, values } of choices.filter(({ takes }) => takes !== 'number')) {
    const offered = values.map(({ value }) => value);
    if (chosen[name] !== undefined && !offered.includes(chosen[name]))
      throw new Refusal(`This host only plays Tenfold with --${name} ${listed(offered, 'or')}.`);
  }
}

/** A table if it can be had, and otherwise the lobby with the reason. */
async function orLobby(table: Promise<TableClient | undefined>): Promise<Opening> {
  try {
    return { table: await table };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { message: error.message };
  }
}

export async function openingFor(wanted: Destination, service: HostService): Promise<Opening> {
  switch (wanted.type) {
    case 'lobby':
      return {};
    case 'daily':
      return { table: await service.daily() };
    case 'seat':
      return orLobby(service.returnToSeat(wanted.isAsked));
    case 'visit':
      return orLobby(service.visit(wanted.code));
    case 'join':
    case 'watch':
      return { table: await service[wanted.type](wanted.code) };
    case 'game': {
      const { game, chosen } = wanted;
      checkOffered(service.choices(game), chosen);
      const seats = wanted.seats
        ? range(wanted.seats).map(() => ({}))
        : standardSeats(gameNamed(game), chosen);
      return { table: await service.create({ game, seats, chosen }) };
    }
    case 'pad': {
      const { chosen } = wanted;
      checkOffered(service.choices('pad'), chosen);
      return chosen.players === undefined ? { pad: chosen } : { table: await openPad(service, chosen) };
    }
  }
}
