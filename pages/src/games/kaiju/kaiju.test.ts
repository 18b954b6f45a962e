import { expect, test } from 'vitest';
import type { Item, Sheet } from '../../api/types';
import { boostOf, withBoost } from './boosts';
import { nextDueIn, reservoirsOf, spanOf, specializationText } from './sheet';
import { sortTargets } from './targets';

const ally = { value: 'Ida', label: 'Ida', group: 'Own side' };
const foe = { value: 'Zed', label: 'Zed' };
const fallen = { value: 'Gor', label: 'Gor', barred: { rule: 'kaiju.knocked-out', text: 'Gor is knocked out' } };

test('a gift goes to allies first, and a blow to foes', () => {
  expect(sortTargets([fallen, foe, ally], true)).toEqual({ likely: [ally], unlikely: [foe, fallen] });
  expect(sortTargets([fallen, foe, ally], false)).toEqual({ likely: [foe], unlikely: [ally, fallen] });
});

test('with no sides, anyone can be guarded', () => {
  expect(sortTargets([fallen, foe], true)).toEqual({ likely: [foe], unlikely: [fallen] });
});

test('a boost is one character’s, and taking it back leaves only the other answers', () => {
  const boosted = withBoost({ who: 'Roy', called: 'power' }, 'Roy', 2);
  expect([boostOf(boosted, 'Roy'), boostOf(boosted, 'Zed')]).toEqual([2, 0]);
  expect(withBoost(boosted, 'Roy', 0)).toEqual({ who: 'Roy', called: 'power' });
  expect(withBoost(withBoost(undefined, 'Roy', 1), 'Roy', 0)).toBeUndefined();
  expect(withBoost({ who: 'Zed', defence: 'dodge' }, 'Roy', 1)).toEqual({ who: 'Roy', primal: '1' });
});

test('a reservoir that is empty or has no limit leaves those numbers out', () => {
  const items = [
    { key: 'primal', name: 'Primal', number: 4 },
    { key: 'hara', name: 'Hara', max: 5 },
  ];
  const sheet: Sheet = { id: '1', name: 'Roy', details: [{ key: 'reservoirs', title: '', items }] };
  expect(reservoirsOf(sheet).map(({ current, max }) => [current, max])).toEqual([
    [4, 0],
    [0, 5],
  ]);
});

test('the wait is for the first thing that falls due', () => {
  const items = [
    { key: 'celestial-spent-ahead', name: '', number: 1 },
    { key: 'upkeep', name: '', number: 300 },
    { key: 'can-steer', name: '', number: 120 },
  ];
  expect(nextDueIn({ id: '1', name: 'Roy', details: [{ key: 'eruption', title: '', items }] })).toBe(120);
  expect(nextDueIn({ id: '1', name: 'June' })).toBeUndefined();
  expect(spanOf(3725)).toEqual({ hours: 1, minutes: 2, seconds: 5 });
});

test('a defence is worded with the scores of the present form', () => {
  const score = (key: string, number: number): Item => ({ key, name: '', number });
  const parry = [
    { key: 'rating', name: '', word: 'parry' },
    { key: 'adds-to', name: '', value: 'Prowess' },
  ];
  const details = [
    { key: 'trait', title: 'Prowess', items: [score('human', 10), score('kaiju', 15)] },
    { key: 'specialization', title: 'Parry', items: [...parry, score('kaiju', 2)] },
  ];
  const human: Sheet = { id: '1', name: 'Roy', details };
  const erupted = {
    ...human,
    details: [...details, { key: 'eruption', title: '', items: [score('in-kaiju-form', 1)] }],
  };
  expect(specializationText(human, 'parry')).toBe('Parry is Prowess 10.');
  expect(specializationText(erupted, 'parry')).toBe('Parry is Prowess 15 +2.');
  expect(specializationText(human, 'dodge')).toBeUndefined();
});
