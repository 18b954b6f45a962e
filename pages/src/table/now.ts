// Whose go it is and who is waited for, in words.
import type { Entry, Fight, Fighter, Question } from '../api/types';
import { listOf, shortened } from '../parts/words';
import { hasStatus } from './statuses';

/** Whose go a seat is told that it is. For a player it is nobody's until the GM has called the roll. */
export function goingIn(fight: Fight | undefined, isGM: boolean): Fighter | undefined {
  return fight?.roll_call && !isGM ? undefined : fight?.order?.find((who) => who.go);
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

/** The players' characters who are on their feet, and have not said that they are done declaring. */
export function stillDeclaring(fight: Fight): Fighter[] {
  const isReady = (who: Fighter): boolean => hasStatus(who, 'ready');
  return (fight.order ?? []).filter((who) => who.players?.length && !who.down && !isReady(who));
}

/** What the GM is told of the declarations. With no players in the fight there is nobody to wait for. */
export function declaringText(fight: Fight): string {
  const names = stillDeclaring(fight).map((who) => shortened(who.name));
  if (names.length > 0) {
    return `Not ready: ${names.join(', ')}`;
  }
  return fight.order?.some((who) => who.players?.length) ? 'Every player is ready' : '';
}

/** The rules whose dice come between two turns, by the ends of their ids, and what the bar says meanwhile. */
const interludes = [
  { ending: '.regeneration', text: 'The turn is ending' },
  { ending: '.initiative', text: 'Rolling initiative' },
];

/**
 * What is said while a fight waits for real dice between two turns, or else nothing. The fight stays as it was until
 * they are in, so its go is out of date. `others` are the table's other fights.
 */
export function interludeText(fight: Fight | undefined, others: Fight[], questions: Question[], log: Entry[]): string {
  const isFighting = (question: Question): boolean => fight?.order?.some((who) => who.id === question.for_id) === true;
  const asked = others.length > 0 ? questions.filter(isFighting) : questions;
  // A seat that only waits is not told the question's rule. It goes by the log, unless that may be another fight's.
  const isLogOurs = asked.length === questions.length && !others.some((other) => other.phase === 'declarations');
  const lastTold = isLogOurs ? log.find((entry) => entry.notes?.length)?.notes?.at(-1) : undefined;
  const rules = asked.map((question) => question.rule ?? lastTold?.rule);
  return interludes.find(({ ending }) => rules.some((rule) => rule?.endsWith(ending)))?.text ?? '';
}
