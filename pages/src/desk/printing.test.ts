import { expect, test } from 'vitest';
import { isPlayers, secrecyWarning } from './printing';

const mara = { name: 'Mara', players: ['Ann'] };
const spy = { name: 'Spy', players: ['Ben'], statuses: [{ kind: 'hidden', label: 'hidden' }] };

test('a hidden character is a secret even if a player has it', () => {
  expect([mara, spy, { name: 'Thug' }].map(isPlayers)).toEqual([true, false, false]);
  expect(secrecyWarning([mara, spy])).toBe('Keep this file from the players. It gives away Spy, whom you have hidden.');
});

test('the players’ own characters need no warning', () => {
  expect(secrecyWarning([mara])).toBe('');
});

test('a crowd of foes is counted', () => {
  const foes = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));
  expect(secrecyWarning(foes)).toContain('all about A, B and 3 more, with your notes');
});
