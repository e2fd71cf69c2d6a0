// A ticket is what follows the # of a link. It can name a table, and can get its bearer in.

export type Ticket = {
  /** A table's code. */
  readonly code?: string;
  readonly invitation?: string;
  /** Makes one more device a certain player's. */
  readonly deviceCode?: string;
  /** Tells whose address bar it came from. It only lets its bearer ask to be that player. */
  readonly trace?: string;
};

/** Sixty bits, which can be typed, and cannot be guessed in the week that they last. */
export const DEVICE_CODE_LENGTH = 12;

export const deviceTicket = (deviceCode: string) => `me-${deviceCode}`;

export const traceTicket = (trace: string) => `as-${trace}`;

/** A device's code as it is shown for typing. */
export const shortForm = (deviceCode: string) => deviceCode.toUpperCase().replace(/.{4}(?!$)/g, '$&-');

/** Secrets have none of these letters, so one that was typed stands for a digit. */
const withDigits = (secret: string) => secret.replaceAll('o', '0').replace(/[il]/g, '1');

/** Takes a whole link too, and passes over what chat apps and people put around one. */
export function parseTicket(text: string): Ticket {
  const tail = text.split(/#|%23/).at(-1) ?? '';
  const [ticket = ''] =
    /[a-z\d]+(-[a-z\d]+)*/.exec(tail.replace(/%[\da-f]{2}|[\s\p{Cf}]/giu, '').toLowerCase()) ?? [];
  const [, deviceCode] = /^me-(.*)$/.exec(ticket) ?? /^(\w{4}-?\w{4}-?\w{4})$/.exec(ticket) ?? [];
  if (deviceCode !== undefined) return { deviceCode: withDigits(deviceCode.replaceAll('-', '')) };
  const [, code, trace, invitation] = /^(?:([a-z]{5})(?:-|$))?(?:as-(.*)|(.+))?$/.exec(ticket) ?? [];
  return { code, trace, invitation: invitation && withDigits(invitation) };
}
