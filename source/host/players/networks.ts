import ipaddr from 'ipaddr.js';
import { idOf } from '../../match/holders';

/**
 * What counts as one address, for bans, mutes and limits. An IPv4 address is the same in its IPv6 form, and
 * an IPv6 address counts by its /64, because whoever has one of those has them all.
 */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Stands for all guests from one address in lists of the muted. */
export const addressIdOf = (address: string) => idOf(`address:${networkOf(address)}`);
