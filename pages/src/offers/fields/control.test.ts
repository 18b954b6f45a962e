import { expect, test } from 'vitest';
import { afterTap, matching } from './control';

test('an optional choice is taken back by a second tap, and a required one is kept', () => {
  expect(afterTap({ kind: 'choice' }, 'claw', 'claw')).toBeUndefined();
  expect(afterTap({ kind: 'choice', required: true }, 'claw', 'claw')).toBe('claw');
});

test('a list gains and loses names', () => {
  const param = { kind: 'character', many: true };
  expect(afterTap(param, ['Mara'], 'Kesh')).toEqual(['Mara', 'Kesh']);
  expect(afterTap(param, ['Mara', 'Kesh'], 'Mara')).toEqual(['Kesh']);
});

test('a third trait takes the place of the first', () => {
  expect(afterTap({ kind: 'traits', max: 2 }, ['wits', 'brawl'], 'dexterity')).toEqual(['brawl', 'dexterity']);
});

test('a search puts names before meanings', () => {
  const choices = [
    { value: 'spur', label: 'Spur', help: 'Leaves claws in the wound.' },
    { value: 'razor-claws', label: 'Razor claws', help: 'Sharpens claws.' },
    { value: 'persuasion', label: 'Persuasion' },
  ];
  expect(matching(choices, 'Claws').map((choice) => choice.value)).toEqual(['razor-claws', 'spur']);
});
