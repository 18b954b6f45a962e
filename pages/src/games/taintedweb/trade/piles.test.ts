import { expect, test } from 'vitest';
import { pileOf, withGoods } from './piles';

test('no more goes into a pile than there is, and nothing goes in twice', () => {
  const pile = withGoods([], 'insulin', 2);
  expect(pile).toEqual([{ value: 'insulin', amount: 2 }]);
  expect(withGoods(pile, 'insulin')).toEqual(pile);
});

test('an offer of all the water is not shown as none of it', () => {
  const figures = [
    { key: 'gives', of: 'fuel', amount: 15 },
    { key: 'gets', of: 'water', amount: 0 },
  ];
  expect(pileOf({ value: 'yes', label: 'Agree', figures }, 'gets')).toEqual([{ value: 'water', amount: undefined }]);
});
