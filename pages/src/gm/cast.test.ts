import { expect, test } from 'vitest';
import type { Fighter } from '../api/types';
import { groupsOf, mostMarked, sidesToOffer, withGroup } from './cast';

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

test('a pack or a crowd has a shortcut once it has two members', () => {
  const cast: Fighter[] = [
    { id: '1', name: 'Mara', side: 'heroes', pack: 'Rust' },
    { id: '2', name: 'Kesh', pack: 'rust' },
    { id: '3', name: 'Guard1', crowd: 'Guard', pack: 'Lone' },
    { id: '4', name: 'Guard2', crowd: 'Guard' },
  ];
  const sizes = groupsOf(cast).map(({ label, members }) => `${label}: ${members.length}`);
  expect(sizes).toEqual(['All of Heroes: 1', 'The pack Rust: 2', 'Every Guard: 2']);
});
