import { expect, test } from 'vitest';
import { roomIn, sizesBelow } from './space';

test('the round sizes suit the room that there is', () => {
  expect(sizesBelow(0)).toEqual([]);
  expect(sizesBelow(10)).toEqual([1, 5]);
  expect(sizesBelow(240)).toEqual([5, 10, 25, 50, 100]);
});

test('a store that the GM has overfilled has no room', () => {
  expect(roomIn({ name: 'home', used: 20, size: 15, goods: [], shownTo: [] })).toBe(0);
});
