import { expect, test } from 'vitest';
import type { Param } from '../../api/types';
import { blank, entryOf, startOf, valueOfWords, withChange, withPart } from './values';

const level: Param = { name: 'level', label: 'Level', kind: 'number', min: 1, value: 2 };
const text: Param = { name: 'text', label: 'Reminder', kind: 'text', value: 'Loud.' };

test('only what was touched is sent, and the form shows the rest as it is', () => {
  const changes = withChange({}, 'level', 3);
  expect(changes).toEqual({ level: 3 });
  expect(entryOf([level, text], changes)).toEqual({ level: 3, text: 'Loud.' });
});

test('a key that is emptied stays in view, and one that is removed is still sent', () => {
  const changes = withChange(withChange({}, 'text', blank), 'level', undefined);
  expect(entryOf([level, text], changes)).toEqual({ text: '' });
  expect(JSON.stringify(changes)).toBe('{"text":"","level":[]}');
});

test('changing one part keeps the others', () => {
  expect(withPart({ dice: 1, if: 'crinos' }, 'dice', 2)).toEqual({ dice: 2, if: 'crinos' });
  expect(Object.keys(withPart({ dice: 1, if: 'crinos' }, 'if', undefined))).toEqual(['dice']);
});

test('a new deed starts with an amount, and a new cost with no pool', () => {
  const keys: Param = { name: 'damage', label: '', kind: 'keys', fields: [{ ...level, name: 'amount' }] };
  expect(startOf(keys)).toEqual({ amount: 1 });
  expect(startOf({ ...keys, fields: [{ ...level, rare: true }] })).toEqual({});
});

test('a number that is picked is a number, and a formula is text', () => {
  expect([['7'], ['target.wits'], []].map((words) => valueOfWords(level, words))).toEqual([7, 'target.wits', '']);
});
