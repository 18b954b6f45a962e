import { expect, test } from 'vitest';
import { chanceOf, stakesOf } from './stakes';

const chance = (event, p, main = false) => ({ who: 'Kesh', event, text: event, p, main });
const answer = (...chances) => ({ odds: { rows: [{ chances }] } });
const none = answer(
  chance('hit', 1),
  chance('damage', 0.9, true),
  chance('stun', 0.5),
  chance('down', 0.2),
  chance('death', 0.01),
);
const dodge = answer(chance('hit', 0.4), chance('damage', 0.3, true));

test('the stakes are the headline, and then the two gravest events that are likely enough', () => {
  expect(stakesOf([dodge, none]).map((stake) => stake.event)).toEqual(['damage', 'stun', 'down']);
});

test('an event that an answer rules out has no chance', () => {
  expect(chanceOf(chance('down'), dodge)).toBe(0);
});

test('no figure is made up for an answer whose odds are missing or partial', () => {
  expect(chanceOf(chance('down'), {})).toBeUndefined();
  expect(chanceOf(chance('down'), { odds: { ...dodge.odds, partial: true } })).toBeUndefined();
});

test('an event that no answer changes is left out', () => {
  const shifted = answer(chance('hit', 1, true), chance('stun', 0.1));
  const unshifted = answer(chance('hit', 1, true), chance('stun', 0.6));
  expect(stakesOf([shifted, unshifted]).map((stake) => stake.event)).toEqual(['stun']);
});
