import { expect, test } from 'vitest';
import { suggestedIn } from './suggested';

const rageRoll = { verb: 'rage-roll', values: { who: 'Kesh' } };
const wound = {
  id: '1',
  notes: [{ text: 'Hurt.' }, { suggests: 'rage-roll Kesh', suggestion: rageRoll, reason: 'A wound' }],
};
const talk = { id: '2', line: 'note ouch', notes: [] };

test('a suggestion stands for three entries', () => {
  expect(suggestedIn([talk, talk, wound])).toEqual([{ id: '1 1', reason: 'A wound', selection: rageRoll }]);
  expect(suggestedIn([talk, talk, talk, wound])).toEqual([]);
});

test('one that has been taken up is gone, but an earlier roll does not answer a new wound', () => {
  const roll = { id: '3', line: 'rage-roll Kesh', notes: [] };
  expect(suggestedIn([roll, wound])).toEqual([]);
  expect(suggestedIn([wound, roll])).toHaveLength(1);
});

test('one lapses when time passes', () => {
  const week = { id: '3', line: 'wait 7d', notes: [{ rule: 'table.clock', text: '7 days pass.' }] };
  expect(suggestedIn([week, wound])).toEqual([]);
  expect(suggestedIn([wound, week])).toHaveLength(1);
});
