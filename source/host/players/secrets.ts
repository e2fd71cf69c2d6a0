import { hash, randomInt } from 'node:crypto';
import { range } from '../../base/arrays';
import { BROWSER, GUEST } from '../../match/holders';

/** None of these is easily taken for another. Each is worth five bits. */
const SECRET_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';

export const newSecret = (length: number) =>
  range(length)
    .map(() => SECRET_LETTERS[randomInt(SECRET_LETTERS.length)])
    .join('');

export const guestHolder = (returnCode: string) => GUEST + hash('sha256', returnCode, 'base64url');

export const browserHolder = (secret: string) => BROWSER + hash('sha256', secret, 'base64url');
