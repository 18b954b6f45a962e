import { expect, test } from 'vitest';
import { withOneMore } from './amounts';

const brawny = (amount) => ({ value: 'brawny', amount });

test('a second tap raises a thing, as far as the most', () => {
  expect(withOneMore([brawny(1)], 'Brawny', { max: 2 })).toEqual([brawny(2)]);
  expect(withOneMore([brawny(2)], 'brawny', { max: 2 })).toEqual([brawny(2)]);
});

test('a new thing comes last', () => {
  const plain = { value: '', amount: 5 };
  expect(withOneMore([plain], 'brawny', {})).toEqual([plain, brawny(1)]);
});
