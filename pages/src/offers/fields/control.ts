import type { Choice, Param } from '../../api/types';
import type { Mistake } from '../useForm';
import { folded } from './keys';

/** What the control for any kind of parameter is given. Its value has the shape that its kind takes. */
export interface ControlProps<T = unknown> {
  param: Param;
  value: T | undefined;
  mistake?: Mistake;
  onChange(value: T | undefined): void;
}

/** Reads a value that is one word or several as a list. */
export function wordsOf(value: string | string[] | undefined): string[] {
  return [value ?? []].flat();
}

/** What a parameter's value becomes when one of its choices is tapped. */
export function afterTap(
  param: Param,
  value: string | string[] | undefined,
  word: string,
): string | string[] | undefined {
  const chosen = wordsOf(value);
  if (!param.many && !param.several && param.kind !== 'traits') {
    // A required choice can only be changed, so a second tap leaves it.
    return chosen.includes(word) && !param.required ? undefined : word;
  }
  if (chosen.includes(word)) {
    return chosen.filter((other) => other !== word);
  }
  const most = param.kind === 'traits' ? (param.max ?? Infinity) : Infinity;
  return [...chosen, word].slice(-most);
}

/** The choices that a search finds: first by their labels, and then by their meanings. */
export function matching(choices: Choice[], search: string): Choice[] {
  const byLabel = choices.filter((choice) => folded(choice.label).includes(folded(search)));
  const byHelp = choices.filter((choice) => choice.help?.toLowerCase().includes(search.toLowerCase()));
  return [...new Set([...byLabel, ...byHelp])];
}
