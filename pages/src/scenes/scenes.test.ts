import { expect, test } from 'vitest';
import type { Offer } from '../api/types';
import { isAtHand, withinScene } from './scenes';

const ash = { id: 'a', name: 'Ash', scene: 'The mill' };
const bram = { id: 'b', name: 'Bram', scene: 'The mill' };
const cole = { id: 'c', name: 'Cole' };

test('everyone is at hand until a second scene opens', () => {
  const scenes = [{ key: 'main' }, { key: 'The mill', title: 'The mill', followed: true }];
  expect(isAtHand(cole, [])).toBe(true);
  expect([ash, cole].map((who) => isAtHand(who, scenes))).toEqual([true, false]);
});

test('a target is picked from the scene of the one who acts', () => {
  const unseen = { id: 'd', name: 'Dara' };
  const choices = [bram, cole, unseen].map(({ id, name }) => ({ id, value: name, label: name }));
  const offer: Offer = {
    verb: 'attack',
    label: 'Attack',
    help: '',
    params: ['who', 'target'].map((name) => ({ name, label: name, kind: 'character', choices })),
  };
  const [who, target] = withinScene(offer, ash, [ash, bram, cole]).params ?? [];
  expect(who?.choices).toEqual(choices);
  expect(target?.choices?.map(({ value }) => value)).toEqual(['Bram']);
});
