import { expect, test } from 'vitest';
import type { Cost } from '../api/types';
import { costRangeText, costsText } from './costs';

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
