import { expect, test } from 'vitest';
import { cardsOf } from './cards';

const defence = { id: 'a', for: 'Kesh', key: 'defence' };
const shift = { id: 'b', for: 'Kesh', key: 'react', optional: true };

test('a question asked in passing shares the card of the same character’s question before it', () => {
  expect(cardsOf([defence, shift])).toEqual([{ question: defence, inPassing: [shift] }]);
});

test('one for someone else has a card of its own', () => {
  expect(cardsOf([defence, { ...shift, for: 'Mara' }])).toHaveLength(2);
});

test('a question that the seat only waits on has no card', () => {
  expect(cardsOf([{ for: 'Kesh' }])).toEqual([]);
});
