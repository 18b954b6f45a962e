import { expect, test } from 'vitest';
import { notationOf, rollText, usualPool } from './dice';

test('a sum has its bonus with a sign, and none for 0', () => {
  expect([2, 0, -1].map((bonus) => notationOf({ dice: 3, sides: 6, bonus }))).toEqual(['3d6+2', '3d6', '3d6-1']);
});

test('a pool names only what is switched on', () => {
  expect(notationOf({ ...usualPool, dice: 4, willpower: true })).toBe('4 vs 6 willpower');
});

test('a pool is read in words', () => {
  expect(rollText({ ...usualPool, dice: 1 })).toBe('1 die at difficulty 6');
  expect(rollText({ ...usualPool, willpower: true })).toBe('7 dice at difficulty 6, with Willpower');
});
