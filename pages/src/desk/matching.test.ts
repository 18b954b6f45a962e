import { expect, test } from 'vitest';
import { isNamed, matching } from './matching';

const calm = { value: 'calm', label: 'Calm', help: 'Ends a frenzy by touch.' };
const touch = { value: "mother's-touch", label: "Mother's touch", help: 'Heals.' };

test('a match in a label comes before one in the help', () => {
  expect(matching([calm, touch], 'touch')).toEqual([touch, calm]);
  expect(matching([calm, touch], 'touch frenzy')).toEqual([calm]);
  expect(matching([calm, touch], ' ')).toEqual([calm, touch]);
});

test('a name is the same with a curly apostrophe, or none', () => {
  expect(['Mother’s Touch', 'mothers-touch', 'mother'].map((typed) => isNamed(touch, typed))).toEqual([
    true,
    true,
    false,
  ]);
});
