// Tells players that it has become their move: in their windows, or else through the operator's program.

import { gameNamed } from '../../games/registry';
import { idOf } from '../../match/holders';
import type { Summary } from '../../store/games/summary';
import type { Lobby } from '../lobby/lobby';
import type { TurnProgram } from '../turn-program';
import type { Access } from './access';
import type { Presence } from './presence';
import type { Roster } from './roster';
import { ownGameOf } from './waiting-games';

type Parts = {
  readonly lobby: Lobby;
  readonly roster: Roster;
  readonly presence: Presence;
  readonly access: Access;
};

export class TurnTeller {
  readonly #host: Parts;
  readonly #program: TurnProgram | undefined;
  /** By table: the turns that only a window has been told of. It may be on a phone that is asleep. */
  readonly #unopened = new Map<string, { readonly holder: string; readonly summary: Summary }>();

  constructor(host: Parts, program: TurnProgram | undefined) {
    this.#host = host;
    this.#program = program;
  }

  /** Called with every save, and with what was known of that game before it. */
  follow(summary: Summary, before: Summary | undefined) {
    const { hosting, seats, toMove, left } = summary;
    const isNewTurn = !before || before.toMove !== toMove || before.hosting?.pace !== hosting?.pace;
    if (!hosting || !(isNewTurn || before?.left?.length !== left?.length)) return;
    const people = seats.flatMap(({ holder }) => holder ?? []);
    for (const holder of people) this.#host.roster.changesOf(idOf(holder))?.announce();
    if (!isNewTurn) return;
    this.#unopened.delete(hosting.code);
    const holder = seats[toMove ?? -1]?.holder;
    if (!holder || people.length < 2) return;
    const windows = this.#windowsOf(holder);
    for (const window of windows) window.tellOfTurn(ownGameOf(summary, holder));
    if (!hosting.pace || !this.#program) return;
    if (windows.length === 0) this.#runProgram(holder, summary);
    else if (!windows.some(({ room }) => room?.state.parts.hosting?.code === hosting.code))
      this.#unopened.set(hosting.code, { holder, summary });
  }

  /** A player has come to a table. */
  noteVisit(holder: string, code: string) {
    if (this.#unopened.get(code)?.holder === holder) this.#unopened.delete(code);
  }

  /** A window has closed. If it was the player's last, they are now away from the turns that they never opened. */
  noteLeaving(holder: string) {
    if (this.#windowsOf(holder).length > 0 || this.#host.lobby.isShutDown) return;
    for (const [code, turn] of this.#unopened) {
      if (turn.holder !== holder) continue;
      this.#unopened.delete(code);
      this.#runProgram(holder, turn.summary);
    }
  }

  #windowsOf(holder: string) {
    return this.#host.presence.windows.filter(({ player }) => player.holder === holder);
  }

  #runProgram(holder: string, summary: Summary) {
    const { roster, access } = this.#host;
    const { code, game, rivals, mover = '' } = ownGameOf(summary, holder);
    const { web } = access.addresses;
    const name = roster.nameOf(idOf(holder)) ?? mover;
    this.#program?.tell({
      name,
      game,
      title: gameNamed(game).title,
      rivals,
      code,
      link: web ? `${web}#${code}` : null,
    });
  }
}
