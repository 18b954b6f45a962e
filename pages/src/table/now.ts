// Whose go it is and who is waited for, in words.
import type { Fight, Question } from '../api/types';
import { listOf } from '../parts/words';

/** A longer name would push the rest of its line off a phone. */
const longestName = 14;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join('')}…` : name;
}

/** `own` names the characters that are the reader's own, which the GM's are not. */
export function goText(fight: Fight | undefined, own: string[]): string {
  if (!fight) {
    return 'No fight is on';
  }
  const going = fight.order?.find((who) => who.go);
  if (!going) {
    return fight.stage;
  }
  return own.includes(going.name) ? `Your go, ${going.name}` : `${shortened(going.name)}’s go`;
}

export function waitingText(questions: Question[], own: string[]): string {
  const names = new Set(questions.map((question) => (own.includes(question.for) ? 'you' : question.for)));
  return names.size > 0 ? `Waiting for ${listOf([...names])}` : '';
}
