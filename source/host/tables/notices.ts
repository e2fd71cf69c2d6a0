// A player is owed a notice of each call on them, until they have seen it or the operator's program has run for it.

import type { Cancel } from '../../base/clock';
import { gameNamed } from '../../games/registry';
import { idOf } from '../../match/holders';
import type { HostedTable } from './hosted-table';
import type { WithTables } from './tables';
import { TurnProgram } from './turn-program';
import { type Call, callToTell, rowOf } from './waits';

/** A connected window may be on a phone that is asleep, so it holds a notice back for only this long. */
export const PATIENCE_MS = 2 * 60_000;

type Owed = {
  readonly table: HostedTable;
  readonly holder: string;
  readonly call: Call;
  readonly cancel: Cancel;
  isOverdue: boolean;
};

export class Notices {
  readonly #host: WithTables;
  /** By table and holder, the oldest first. */
  readonly #owed = new Map<string, Owed>();
  #program: TurnProgram | undefined;

  constructor(host: WithTables) {
    this.#host = host;
  }

  /** Called once the host knows its links. Without a program, notices stay owed. */
  start() {
    const { options, tables, presence } = this.#host;
    if (options.onTurn === undefined) return;
    this.#program = new TurnProgram(options.onTurn, options.clock, options.log);
    for (const { changes } of [presence, this.#program]) changes.subscribe(() => this.#sendDue());
    tables.onChange = (table) => this.#follow(table);
    for (const table of tables.all) this.#follow(table);
  }

  #follow(table: HostedTable) {
    if (!this.#program) return;
    for (const holder of table.people) {
      const place = `${table.code} ${holder}`;
      const call = this.#untold(table, holder);
      if (call?.key === this.#owed.get(place)?.call.key) continue;
      this.#drop(place);
      if (!call) continue;
      const cancel = this.#host.options.clock.after(PATIENCE_MS, () => {
        owed.isOverdue = true;
        this.#sendDue();
      });
      const owed = { table, holder, call, cancel, isOverdue: false };
      this.#owed.set(place, owed);
    }
    this.#sendDue();
  }

  /** Waits for the notices that are on their way. The rest stay owed until the next start. */
  async stop() {
    const program = this.#program;
    this.#program = undefined;
    for (const place of this.#owed.keys()) this.#drop(place);
    await program?.stop();
  }

  #untold(table: HostedTable, holder: string): Call | undefined {
    const call = callToTell(table, this.#host.roster.viewerOf(holder));
    return call?.key === table.seenBy(holder).call ? undefined : call;
  }

  #drop(place: string) {
    this.#owed.get(place)?.cancel();
    this.#owed.delete(place);
  }

  #sendDue() {
    for (const [place, owed] of this.#owed) {
      if (!this.#program?.hasRoom) return;
      if (!owed.isOverdue && this.#host.presence.has(owed.holder)) continue;
      this.#drop(place);
      // They may have muted whoever asked since then.
      if (this.#untold(owed.table, owed.holder)?.key === owed.call.key) this.#send(this.#program, owed);
    }
  }

  #send(program: TurnProgram, { table, holder, call }: Owed) {
    const { roster, access } = this.#host;
    const { code, facts } = table;
    const { web } = access.addresses;
    const seat = facts.seats.find((plan) => (plan.holder ?? plan.keptFor?.holder) === holder);
    const game = (call.event === 'rematch' && facts.next.proposal?.game) || facts.game;
    program.run({
      event: call.event,
      name: roster.nameOf(idOf(holder)) ?? seat?.name ?? seat?.keptFor?.name ?? '',
      game,
      title: gameNamed(game).title,
      rivals: rowOf(table, roster.viewerOf(holder))?.rivals ?? [],
      code,
      link: web ? `${web}#${code}` : null,
    });
    table.note(holder, { call: call.key });
    void table.save();
  }
}
