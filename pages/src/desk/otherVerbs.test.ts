import { expect, test } from 'vitest';
import type { Offer, Param } from '../api/types';
import { otherVerbs } from './otherVerbs';

function offerOf(verb: string, ...params: Param[]): Offer {
  return { verb, label: verb, help: '', params };
}

test('a new verb is on the desk unless it needs a character', () => {
  const who: Param = { name: 'who', label: 'Who', kind: 'character' };
  const verbs = [offerOf('note'), offerOf('rain'), offerOf('rest', who), offerOf('howl', { ...who, required: true })];
  expect(otherVerbs(verbs).map((offer) => offer.verb)).toEqual(['rain', 'rest']);
});
