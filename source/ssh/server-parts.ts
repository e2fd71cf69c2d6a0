import type { Clock } from '../base/clock';
import type { Host } from '../host/host';
import type { Limits } from '../session/limits';
import type { Load } from '../session/load';
import type { AuthorizedKeys } from './keys-file';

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
