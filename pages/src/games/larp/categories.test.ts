import { expect, test } from 'vitest';
import { abilitiesOf, categoriesOf } from './categories';

const traits = (key, number, max) => ({ key, title: key, items: [{ key: 'traits', number, max }] });

test('Physical counts the form’s traits, a spent category has none left, and a missing pool is left out', () => {
  const sheet = {
    meters: [
      { key: 'physical', name: 'Physical', current: 12, max: 13 },
      { key: 'rage', name: 'Rage', current: 3, max: 3 },
      { key: 'willpower', name: 'Willpower', current: 1, max: 2 },
    ],
    groups: [traits('physical', 4, 5), traits('social', undefined, 5), traits('mental', 3, 3)],
  };
  const counts = categoriesOf(sheet).map(({ key, left, most }) => `${key} ${left}/${most}`);
  expect(counts).toEqual(['physical 12/13', 'social 0/5', 'mental 3/3', 'willpower 1/2']);
});

test('an ability has the category that the server gives it, and none is guessed', () => {
  const details = [
    { key: 'social-abilities', items: [{ key: 'intimidation', name: 'Intimidation', number: 1, max: 2 }] },
    { key: 'other-abilities', items: [{ key: 'lore', name: 'Lore' }] },
  ];
  expect(abilitiesOf({ details })).toEqual([
    { key: 'intimidation', name: 'Intimidation', left: 1, most: 2, category: 'social' },
    { key: 'lore', name: 'Lore', left: 0, most: 0, category: undefined },
  ]);
});
