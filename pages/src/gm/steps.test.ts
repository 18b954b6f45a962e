import { expect, test } from 'vitest';
import { progressOf } from './steps';

test('nothing is done at an empty table, though its GM has a code', () => {
  const progress = progressOf([], [{ name: 'GM', gm: true, characters: [], passes: 1 }]);
  expect(progress).toEqual({ characters: false, sides: false, invitations: false });
});

test('one character with no side, or one player with no code, keeps a step open', () => {
  const cast = [
    { id: '1', name: 'Mara', side: 'pack' },
    { id: '2', name: 'Kesh' },
  ];
  const seats = [
    { name: 'Ann', characters: ['Mara'], passes: 1 },
    { name: 'Ben', characters: ['Kesh'], passes: 0 },
  ];
  expect(progressOf(cast, seats)).toEqual({ characters: true, sides: false, invitations: false });
  const twoSides = [cast[0], { id: '2', name: 'Thug', side: 'wyrm' }];
  expect(progressOf(twoSides, seats.slice(0, 1))).toEqual({ characters: true, sides: true, invitations: true });
});

test('heroes with no foes are not yet on sides', () => {
  expect(progressOf([{ id: '1', name: 'Mara', side: 'pack' }], []).sides).toBe(false);
});
