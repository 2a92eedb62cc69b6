import { expect, test } from 'vitest';
import { OldLinks, Repairs } from '../src/index.js';

test.each([
  [{ links: 2, characters: 100 }, 'more than 2 distinct old links'],
  [{ links: 100, characters: 14 }, 'or 14 characters'],
])('refuses the first old link past %j, and no repeat or clean one', (limits, message) => {
  const links = new OldLinks(new Repairs({}), false, limits);
  for (const target of ['/%u65E5', '/%u672C', '/%u65E5', '/%E6%97%A5']) links.add({ target });
  expect(() => links.add({ target: '/%u8A9E' })).toThrow(message);
});
