import { expect, test } from 'vitest';
import type { Chance, Odds } from '../../../api/types';
import { endings, longestTime, meanTime } from './outlook';

function odds(unresolved: number, ...chances: Chance[]): Odds {
  return { rows: [{ summary: '', unresolved, chances }] };
}

function works(mean: number, ...lengths: number[]): Chance {
  return { event: 'hours', text: 'works', p: 1, mean, spread: lengths.map((value) => ({ value, p: 0.1 })) };
}

test('a mean is rounded to what matters at a table', () => {
  expect(meanTime(odds(0, works(6.6)))).toBe('about 7 hours');
  expect(meanTime(odds(0, works(0.7)))).toBe('about 40 minutes');
  expect(meanTime(odds(0, works(0.95)))).toBe('about 1 hour');
  expect(meanTime(undefined)).toBeUndefined();
});

test('odds that were not followed to the end give only what is sure', () => {
  const partly = odds(0.04, works(30), { event: 'win', text: 'finishes it', p: 0.96 });
  expect(meanTime(partly)).toBe('over 28 hours');
  expect(endings(partly)).toBe('Finishes it at least 96%');
});

test('a stretch that can end early says so', () => {
  expect(longestTime(odds(0, works(4.5, 4, 5)))).toBe('up to 5 hours');
  expect(longestTime(odds(0, works(5, 5)))).toBe('5 hours');
});

test('a botch that locks the hacker out is counted once', () => {
  const botch = { event: 'botch', text: 'botches', p: 0.03 };
  expect(endings(odds(0, botch))).toBe('Botches 3%');
  expect(endings(odds(0, botch, { event: 'lock-out', text: 'is locked out', p: 0.03 }))).toBe('Locked out 3%');
});
