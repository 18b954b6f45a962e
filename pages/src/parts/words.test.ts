import { expect, test } from 'vitest';
import { byGroup, duration, percent } from './words';

test('a small chance is not shown as none, nor a large one as certain', () => {
  expect([0, 0.001, 0.285, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '29%', '>99%', '100%']);
});

test('a duration keeps its two largest units', () => {
  expect(duration(6 * 86400 + 22 * 3600 + 60)).toBe('6 days 22 hours');
  expect(duration(0)).toBe('no time');
});

test('groups keep the order in which they first come', () => {
  const groups = byGroup(['bite', 'claw', 'block'], (word) => word[0]);
  expect(groups).toEqual([
    ['b', ['bite', 'block']],
    ['c', ['claw']],
  ]);
});
