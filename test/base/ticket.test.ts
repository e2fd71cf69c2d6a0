import { expect, test } from 'vitest';
import { parseTicket, shortForm } from '../../source/base/ticket';

const SECRET = '0123456789abcdefghjk';

test.each([
  ['', {}],
  ['BCDFG', { code: 'bcdfg' }],
  [`BCDFG-${SECRET}`, { code: 'bcdfg', invitation: SECRET }],
  [`(https://example.org/games/%23BCDFG-${SECRET.toUpperCase()}).`, { code: 'bcdfg', invitation: SECRET }],
  ['BCDFG-as-0123456789ab', { code: 'bcdfg', trace: '0123456789ab' }],
  ['as-0123456789ab', { trace: '0123456789ab' }],
  ['me-0123456789ab/', { deviceCode: '0123456789ab' }],
  [shortForm('0123456789ab'), { deviceCode: '0123456789ab' }],
  [' ol23 4567 89Ab ', { deviceCode: '0123456789ab' }],
  [`https://example.org/#BCDFG-${SECRET} see you at 8`, { code: 'bcdfg', invitation: SECRET }],
  [`Come!\nhttps://example.org/#${SECRET.slice(0, 9)}\n${SECRET.slice(9)}\nLove`, { invitation: SECRET }],
  ['https://example.org/#BCDFG see you', { code: 'bcdfg' }],
  ['https://example.org/#me-0123456789ab thanks', { deviceCode: '0123456789ab' }],
  [`your code ${shortForm('0123456789ab')} thanks`, { deviceCode: '0123456789ab' }],
])('%j is read as %j', (text, ticket) => {
  expect(parseTicket(text)).toEqual(ticket);
});
