import { expect, test } from 'vitest';
import type { Group, Sheet } from '../../api/types';
import { projectOf } from './sheet';
import { goodsIn, storesOf } from './stores/holdings';

function sheetWith(...details: Group[]): Sheet {
  return { id: 'a', name: 'Kit', details };
}

test('a break that is due now is not the same as needing none', () => {
  const project = (key: string): Sheet => sheetWith({ key: 'project', title: 'moth', items: [{ name: '', key }] });
  expect(projectOf(project('next-break'))?.untilBreak).toBe(0);
  expect(projectOf(project('needs-no-breaks'))?.untilBreak).toBeUndefined();
});

test('goods of one kind are added up over the stores', () => {
  const water = (number: number): Group => ({
    key: 'store',
    title: 'a store',
    items: [
      { name: 'water', key: 'goods', number },
      { name: 'Mara', key: 'shown-to' },
    ],
  });
  expect(goodsIn(storesOf(sheetWith(water(60), water(5))))).toEqual([{ name: 'water', size: 65 }]);
});
