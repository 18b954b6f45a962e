import { expect, test } from 'vitest';
import { allowancesOf } from './round';

const group = (key, numbers) => ({ key, items: Object.entries(numbers).map(([key, number]) => ({ key, number })) });
const valuesOf = (sheet) => allowancesOf({ meters: [{ key: 'rage' }], ...sheet }).map(({ value }) => value);

test('Gnosis that has been used locks Rage, and a held action says so', () => {
  const sheet = {
    statuses: [{ kind: 'holding' }],
    groups: [group('this-round', { 'normal-action': 1, steps: 3, 'gnosis-allowed': 1 })],
    details: [group('gnosis-lock', { 'gnosis-used': 1 })],
  };
  expect(valuesOf(sheet)).toEqual(['Held', 'Gone', '3', 'Locked', 'Locked', 'Open']);
});

test('Rage that has only run out is not called locked', () => {
  expect(valuesOf({ groups: [group('this-round', {})] })).toEqual(['Gone', 'Gone', '0', '0', '0', 'Locked']);
});

test('a human is told nothing of Rage or Gnosis', () => {
  expect(valuesOf({ meters: [], groups: [group('this-round', { steps: 3 })] })).toEqual(['Gone', 'Gone', '3']);
});

test('there is no round outside a fight', () => {
  expect(allowancesOf({})).toEqual([]);
});
