import { expect, test } from 'vitest';
import { notationOf, usualPool } from './dice';

test('a sum has its bonus with a sign, and none for 0', () => {
  expect([2, 0, -1].map((bonus) => notationOf({ dice: 3, sides: 6, bonus }))).toEqual(['3d6+2', '3d6', '3d6-1']);
});

test('a pool names only what is switched on', () => {
  expect(notationOf({ ...usualPool, dice: 4, willpower: true })).toBe('4 vs 6 willpower');
});
