import { expect, test } from 'vitest';
import { hasMoved, isBounce } from './taps';

const first = { x: 100, y: 100, at: 1000 };

test('a second tap in the same place within a quarter of a second is a bounce', () => {
  expect(isBounce(first, { x: 104, y: 97, at: 1250 })).toBe(true);
});

test('taps 400 ms apart are both meant', () => {
  expect(isBounce(first, { ...first, at: 1400 })).toBe(false);
});

test('a quick tap on the next button is meant', () => {
  expect(isBounce(first, { x: 150, y: 100, at: 1100 })).toBe(false);
});

test('a new button counts as moved, and one that only trembles does not', () => {
  expect(hasMoved(undefined, first)).toBe(true);
  expect(hasMoved({ x: 100, y: 140 }, first)).toBe(true);
  expect(hasMoved({ x: 100, y: 102 }, first)).toBe(false);
});
