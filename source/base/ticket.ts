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

/** A hundred bits. More would need a QR code that is too large for a window of 80×24. */
export const INVITATION_LENGTH = 20;
export const TRACE_LENGTH = 12;
/** Sixty bits, which can be typed, and cannot be guessed in the week that they last. */
export const DEVICE_CODE_LENGTH = 12;

export const deviceTicket = (deviceCode: string) => `me-${deviceCode}`;

export const traceTicket = (trace: string) => `as-${trace}`;

/** A device's code as it is shown for typing. */
export const shortForm = (deviceCode: string) => deviceCode.toUpperCase().replace(/.{4}(?!$)/g, '$&-');

/** Secrets have none of these letters, so one that was typed stands for a digit. */
const withDigits = (secret: string) => secret.replaceAll('o', '0').replace(/[il]/g, '1');

/** A device's code as it is shown, among any words, or as it may be typed. */
const typedCodeIn = (text: string) =>
  /\b(\w{4}-\w{4}-\w{4})\b/.exec(text) ?? /^\W*((?:\w[\s-]*){12})\W*$/.exec(text);

/** Takes a whole link too, and passes over what chat apps and people put around one. */
export function parseTicket(text: string): Ticket {
  // Mail breaks long lines. The words of the next line are cut off again below, by the secret's length.
  const parts = text
    .replace(/\s*\n\s*|\p{Cf}/gu, '')
    .toLowerCase()
    .split(/#|%23/);
  const tail = (parts.at(-1) ?? '').replace(/%[\da-f]{2}/g, ' ');
  const [ticket = ''] = /[a-z\d]+(-[a-z\d]+)*/.exec(tail) ?? [];
  const [, deviceCode] = /^me-(.*)$/.exec(ticket) ?? (parts.length > 1 ? null : typedCodeIn(tail)) ?? [];
  if (deviceCode !== undefined)
    return { deviceCode: withDigits(deviceCode.replace(/[\s-]/g, '')).slice(0, DEVICE_CODE_LENGTH) };
  const [, code, trace, invitation] = /^(?:([a-z]{5})(?:-|$))?(?:as-(.*)|(.+))?$/.exec(ticket) ?? [];
  return {
    code,
    trace: trace?.slice(0, TRACE_LENGTH),
    invitation: invitation && withDigits(invitation).slice(0, INVITATION_LENGTH),
  };
}
