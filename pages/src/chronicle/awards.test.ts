import { expect, test } from 'vitest';
import { setsOf, withSet } from './awards';

test('an emptied key is not sent, and the other sets stay', () => {
  const sets = [{ xp: 3 }, { who: 'Mara', glory: 1, reason: 'the door' }];
  expect(withSet(sets, 'Mara', { glory: 2, reason: '' })).toEqual([{ xp: 3 }, { who: 'Mara', glory: 2 }]);
});

test('one who did not take part loses their extras', () => {
  const sets = [{ xp: 3 }, { who: 'Mara', glory: 1 }, { who: 'Kesh', honor: 1 }];
  expect(setsOf(sets, ['Kesh'])).toEqual([{ xp: 3 }, { who: 'Kesh', honor: 1 }]);
});
