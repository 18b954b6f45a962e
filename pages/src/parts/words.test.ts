import { expect, test } from 'vitest';
import type { Cost } from '../api/types';
import { byGroup, costRangeText, costsText, duration, percent } from './words';

test('a small chance is not shown as none, nor a large one as certain', () => {
  expect([0, 0.001, 0.285, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '29%', '>99%', '100%']);
});

test('a range of costs spans only what differs between the choices', () => {
  const costing = (amount: number): Cost[] => [
    { of: 'action', amount: 1 },
    { of: 'primal', amount },
  ];
  expect(costRangeText([costing(3), costing(1)])).toBe('1 action + 1–3 Primal');
  expect(costRangeText([[], [{ of: 'action', amount: 1 }]])).toBe('0–1 action');
  expect(costRangeText([])).toBe('');
});

test('costs read as a player would say them', () => {
  const costs = [
    { of: 'extra-action', amount: 2 },
    { of: 'rage', amount: 1 },
    { of: 'xp', amount: 8 },
    { of: 'downtime-minutes', amount: 90 },
  ];
  expect(costsText(costs)).toBe('2 extra actions + 1 Rage + 8 XP + 1 hour 30 minutes');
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
