import { expect, test } from 'vitest';
import { awaitsInitiative, declaringText, goText, waitingText } from './now';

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
  expect(awaitsInitiative([{ for: 'Kesh', rule: 'w20.initiative' }], [])).toBe(true);
  expect(awaitsInitiative([{ for: 'Kesh' }], log)).toBe(true);
  expect(awaitsInitiative([{ for: 'Kesh', rule: 'w20.attack' }], log)).toBe(false);
  expect(awaitsInitiative([], log)).toBe(false);
});
