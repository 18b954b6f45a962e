import { expect, test } from 'vitest';
import { declaringText, goText, interludeText, waitingText } from './now';

const fight = { stage: 'Turn 2, actions', order: [{ name: 'Mara', go: true }, { name: 'Thug' }] };

test('a player is told that the go is her own, and others whose it is', () => {
  expect(goText(fight, ['Mara'])).toBe('Your go, Mara');
  expect(goText(fight, ['Kesh'])).toBe('Mara’s go');
});

test('while the go is nobody’s, the stage is told', () => {
  expect(goText({ stage: 'Turn 2, declarations', order: [{ name: 'Mara' }] }, [])).toBe('Turn 2, declarations');
});

test('each who is waited for is named once', () => {
  const questions = [{ for: 'Kesh' }, { for: 'Kesh' }, { for: 'Mara' }, { for: 'the GM' }];
  expect(waitingText(questions, ['Mara'])).toBe('Waiting for Kesh, you and the GM');
});

test('the GM is told which players have yet to finish declaring, leaving out foes and the fallen', () => {
  const ready = { name: 'Mara', players: ['Ann'], statuses: [{ kind: 'ready' }] };
  const others = [{ name: 'Thug' }, { name: 'Ash', players: ['Cleo'], down: true }];
  expect(declaringText({ order: [ready, { name: 'Kesh', players: ['Ben'] }, ...others] })).toBe('Not ready: Kesh');
  expect(declaringText({ order: [ready, ...others] })).toBe('Every player is ready');
  expect(declaringText({ order: [{ name: 'Thug' }] })).toBe('');
});

test('a wait for initiative is known by its question, or by the log for one who is not asked', () => {
  const log = [{ notes: [] }, { notes: [{ rule: 'w20.initiative' }] }];
  expect(interludeText(fight, [], [{ for: 'Kesh', rule: 'w20.initiative' }], [])).toBe('Rolling initiative');
  expect(interludeText(fight, [], [{ for: 'Kesh' }], log)).toBe('Rolling initiative');
  expect(interludeText(fight, [], [{ for: 'Kesh', rule: 'w20.attack' }], log)).toBe('');
  expect(interludeText(fight, [], [], log)).toBe('');
});

test('the last go is over while regeneration is rolled', () => {
  expect(interludeText(fight, [], [{ for: 'Kesh', rule: 'w20.regeneration' }], [])).toBe('The turn is ending');
});

test('of two fights, only that of the one who rolls is between turns', () => {
  const yard = { order: [{ id: 'k', name: 'Kesh' }] };
  const roof = { order: [{ id: 'm', name: 'Mara' }] };
  const waited = { for: 'Kesh', for_id: 'k' };
  const asked = { ...waited, rule: 'w20.initiative' };
  const log = [{ notes: [{ rule: 'w20.initiative' }] }];
  expect(interludeText(yard, [roof], [asked], [])).toBe('Rolling initiative');
  expect(interludeText(roof, [yard], [asked], log)).toBe('');
  expect(interludeText(yard, [roof], [waited], log)).toBe('Rolling initiative');
  expect(interludeText(yard, [{ ...roof, phase: 'declarations' }], [waited], log)).toBe('');
});
