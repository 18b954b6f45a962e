import type { Choice } from '../../api/types';

interface Targets {
  /** Those whom the act is likely meant for. */
  likely: Choice[];
  /** The wrong side for it, and then those who are barred. */
  unlikely: Choice[];
}

/** Whether something to guard is a place or a thing, and no character. */
export function isPlace(choice: Choice): boolean {
  return choice.kind === 'place';
}

/**
 * Sorts characters for an act that is friendly or not. The only group is that of the actor's own side.
 * If nobody is of the right side, then all who can be chosen are likely.
 */
export function sortTargets(choices: Choice[], isFriendly: boolean): Targets {
  const open = choices.filter((choice) => !choice.barred);
  const fitting = open.filter((choice) => (choice.group !== undefined) === isFriendly);
  const likely = fitting.length > 0 ? fitting : open;
  const barred = choices.filter((choice) => choice.barred);
  return { likely, unlikely: [...open.filter((choice) => !likely.includes(choice)), ...barred] };
}
