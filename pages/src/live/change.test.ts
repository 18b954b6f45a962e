import { expect, test } from 'vitest';
import { applyChange, castOf } from './change';

const mara = { id: 'm', name: 'Mara' };
const thug = { id: 't', name: 'Thug' };
const view = {
  name: 'Friday',
  system: 'w20',
  facts: [],
  pending: [{ for: 'Thug' }],
  fights: [{ stage: 'Turn 1', round: 1, order: [{ ...mara, go: true, initiative: 9 }, thug] }],
};

test('a changed glance keeps its place and its go', () => {
  const next = applyChange(view, { characters: [{ id: 'm', name: 'Mara', shape: 'Crinos' }] });
  expect(castOf(next)).toEqual([{ ...mara, shape: 'Crinos', go: true, initiative: 9 }, thug]);
});

test('one who leaves a fight no longer has the go or an initiative', () => {
  const next = applyChange(view, { fights: [], others: ['m', 't'] });
  expect(next.fights).toEqual([]);
  expect(next.others).toEqual([mara, thug]);
});

test('one who is placed nowhere is gone', () => {
  const next = applyChange(view, { fights: [], others: ['t'] });
  expect(castOf(next)).toEqual([thug]);
});

test('a list that is left out is kept, and an empty one is emptied', () => {
  expect(applyChange(view, {}).pending).toEqual([{ for: 'Thug' }]);
  expect(applyChange(view, { pending: [] }).pending).toEqual([]);
});

test('requests are kept until a change lists them anew', () => {
  const requests = [{ key: "Ann's draft", title: 'Wren, by Ann', player: 'Ann', stage: 'waiting' as const }];
  const asked = applyChange(view, { requests });
  expect(applyChange(asked, {}).requests).toEqual(requests);
  expect(applyChange(asked, { requests: [] }).requests).toEqual([]);
});

test('scenes are kept until a change lists them anew', () => {
  const scenes = [{ key: 'main' }, { key: 'The mill', title: 'The mill', followed: true }];
  const split = applyChange(view, { scenes });
  expect(applyChange(split, {}).scenes).toEqual(scenes);
  expect(applyChange(split, { scenes: [] }).scenes).toEqual([]);
});
