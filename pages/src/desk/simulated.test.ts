import { expect, test } from 'vitest';
import { columnsOf, marginOf } from './simulated';

test('the margin is the wider half of the interval', () => {
  expect(marginOf({ p: 0.9, low: 0.875, high: 0.91 })).toBe('±2.5');
});

test('the last column takes the rare long fights, so that none is lost', () => {
  const histogram = [
    { value: 2, count: 600 },
    { value: 3, count: 399 },
    { value: 40, count: 1 },
  ];
  expect(columnsOf(histogram)).toEqual([
    { label: '2', p: 0.6 },
    { label: '3+', p: 0.4 },
  ]);
});

test('a long spread is gathered into ranges', () => {
  const histogram = Array.from({ length: 16 }, (_, index) => ({ value: index + 1, count: 1 }));
  const columns = columnsOf(histogram);
  expect(columns).toHaveLength(8);
  expect(columns[7]).toEqual({ label: '15–16', p: 0.125 });
});
