import type { Chance, Choice } from '../api/types';
import { percent } from '../parts/words';

/** An event that is rarer than this under every answer is not worth a line. */
const leastChance = 0.05;
const mostLines = 3;

function chancesOf(choice: Choice): Chance[] {
  return choice.odds?.rows?.[0]?.chances ?? [];
}

function isSameEvent(a: Chance, b: Chance): boolean {
  return a.who === b.who && a.event === b.event;
}

/** An event that reads the same under every answer does not help to choose one. */
function variesAmong(choices: Choice[], event: Chance): boolean {
  return choices.some((choice) => percent(chanceOf(event, choice) ?? event.p) !== percent(event.p));
}

/** Picks the headline and the gravest events. They are the same for each answer, so that the answers compare. */
export function stakesOf(choices: Choice[]): Chance[] {
  // Each list runs from the mildest event to the gravest, so the longest gives the best order.
  const lists = choices.map(chancesOf).toSorted((a, b) => b.length - a.length);
  const telling = lists.flat().filter((chance) => variesAmong(choices, chance));
  const likely = telling.filter((chance) => chance.main || chance.p >= leastChance);
  const events = likely.filter((chance, index) => likely.findIndex((other) => isSameEvent(other, chance)) === index);
  const headline = events
    .filter((event) => likely.some((chance) => chance.main && isSameEvent(chance, event)))
    .slice(0, 1);
  const others = events.filter((event) => !headline.includes(event));
  return [...headline, ...others.slice(headline.length - mostLines)];
}

/** The chance of an event under one answer. It is unknown if that answer has no odds, or only some of them. */
export function chanceOf(event: Chance, choice: Choice): number | undefined {
  const known = chancesOf(choice).find((chance) => isSameEvent(chance, event));
  const isComplete = choice.odds !== undefined && !choice.odds.partial;
  return known?.p ?? (isComplete ? 0 : undefined);
}
