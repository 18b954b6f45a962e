import { expect, test } from 'vitest';
import { cellAfter, cellText } from './grid';

test('arrows move within the grid, and stop at its edge', () => {
  const corner = { dice: 1, difficulty: 2 };
  const cells = [corner, { dice: 2, difficulty: 2 }];
  expect(cellAfter('ArrowDown', corner, cells)).toEqual({ dice: 2, difficulty: 2 });
  expect(cellAfter('ArrowUp', corner, cells)).toBeUndefined();
  expect(cellAfter('Tab', corner, cells)).toBeUndefined();
});

test('only a certainty is 100', () => {
  expect([0.5, 0.999, 1].map(cellText)).toEqual(['50', '99', '100']);
});
