import { expect, test } from 'vitest';
import type { Fighter } from '../api/types';
import { mostMarked, sidesToOffer, withGroup } from './cast';

function onSides(...sides: (string | undefined)[]): Fighter[] {
  return sides.map((side, index) => ({ id: String(index), name: `Extra${index}`, side }));
}

test('there are always two sides to choose from, and none twice', () => {
  expect(sidesToOffer(onSides(undefined))).toEqual(['Heroes', 'Foes']);
  expect(sidesToOffer(onSides('pack', 'Pack'))).toEqual(['pack', 'Foes']);
  expect(sidesToOffer(onSides('foes'))).toEqual(['foes', 'Heroes']);
  expect(sidesToOffer(onSides('pack', 'wyrm', 'law'))).toEqual(['pack', 'wyrm', 'law']);
});

test('healing goes up to what the most hurt has of that type', () => {
  const hurt = (...damage: string[]): Fighter => ({
    id: '1',
    name: 'Mara',
    track: damage.map((type) => ({ name: 'Hurt', damage: type })),
  });
  const cast = [hurt('lethal', 'bashing'), hurt('lethal', 'lethal')];
  expect([mostMarked(cast, 'lethal'), mostMarked(cast, 'aggravated')]).toEqual([2, 0]);
  expect(mostMarked(onSides('pack'), 'lethal')).toBeUndefined();
});

test('a side is picked whole, and dropped by a second tap', () => {
  expect(withGroup(['a', 'b'], ['b', 'c'])).toEqual(['a', 'b', 'c']);
  expect(withGroup(['a', 'b', 'c'], ['b', 'c'])).toEqual(['a']);
});
