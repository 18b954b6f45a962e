import { expect, test } from 'vitest';
import type { Param } from '../../api/types';
import { keysToGive } from './giving';

function list(name: string, value: string[], ...offered: string[]): Param {
  const choices = offered.map((word) => ({ value: word, label: word }));
  return { name, label: name, kind: 'text', many: true, value, choices };
}

const keys = [
  list('gifts', ['Frost Breath', 'calm'], 'calm', 'frost-breath', 'howl'),
  list('fetishes', [], 'klaive'),
  list('weapons', ['knife'], 'knife', 'klaive'),
];

test('what is given joins what the sheet has, and only once', () => {
  expect(keysToGive(keys, 'Howl', false)).toEqual({ gifts: ['Frost Breath', 'calm', 'howl'] });
  expect(keysToGive(keys, 'Frost Breath', false)).toEqual({ gifts: ['calm', 'frost-breath'] });
});

test('a weapon and a power of one name go on different lists', () => {
  expect(keysToGive(keys, 'Klaive', true)).toEqual({ weapons: ['knife', 'klaive'] });
  expect(keysToGive(keys, 'Klaive', false)).toEqual({ fetishes: ['klaive'] });
});

test('what no list offers is not guessed at', () => {
  expect(keysToGive(keys, 'Acute Sense', false)).toBeUndefined();
});
