import { expect, test } from 'vitest';
import { afterDot, heldBy, isSameWord, withRating } from './keys';

test('a key shows what it will become, even if that is nothing', () => {
  const key = { name: 'brawl', label: 'Brawl', kind: 'number', value: 2 } as const;
  expect([heldBy(key), heldBy({ ...key, becomes: 0 })]).toEqual([2, 0]);
});

test('a tap on the present rating keeps it, and a lone dot is emptied, but not below the least rating', () => {
  expect([afterDot(0, 3, 0), afterDot(3, 3, 0), afterDot(1, 1, 0), afterDot(1, 1, 1)]).toEqual([3, 3, 0, 1]);
});

test('a new rating fills a full pool, and keeps what was spent of another', () => {
  expect(withRating(undefined, 4)).toEqual({ current: 4, permanent: 4 });
  expect(withRating({ current: 2, permanent: 5 }, 6)).toEqual({ current: 3, permanent: 6 });
  expect(withRating({ current: 2, permanent: 5 }, 1)).toEqual({ current: 0, permanent: 1 });
  expect(withRating({ current: 7, permanent: 5 }, 0)).toEqual({ current: 0, permanent: 0 });
});

test('a name is the same whatever its capitals and hyphens', () => {
  expect([isSameWord('Mother’s Touch', 'mothers-touch'), isSameWord('claw', 'claws')]).toEqual([true, false]);
});
