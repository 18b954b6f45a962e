import { expect, test } from 'vitest';
import { goText, waitingText } from './now';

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
