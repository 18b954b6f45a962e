import type { Choice, Param } from '../../api/types';

/** A parameter's characters, without the one who acts. */
export function othersAmong(param: Param | undefined, who: unknown): Choice[] {
  return param?.choices?.filter((choice) => choice.value !== who) ?? [];
}
