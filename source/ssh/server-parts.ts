import type { Clock } from '../kit/clock';
import type { Host } from '../rooms/host';
import type { AuthorizedKeys } from './authorized-keys';
import type { Limits } from './limits';
import type { Load } from './load';

/** What every connection to a server shares. */
export type ServerParts = {
  readonly host: Host;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly load: Load;
  /** If given, only these keys get in. */
  readonly authorized: AuthorizedKeys | undefined;
  /** The line to connect with, up to the remote command. */
  readonly sshCommand: string;
  log(line: string): void;
};
