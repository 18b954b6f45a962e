import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';

/** Who could go into a fight, and who has been picked to. */
export interface Fighters {
  /** Those who are in no fight yet. It is empty until the server has judged them. */
  candidates: Fighter[];
  /** The ids of those whom a rule keeps out, and why it does. */
  barred: string[];
  reasons: string[];
  picked: Fighter[];
  isKnown: boolean;
  pick(ids: string[]): void;
  forget(): void;
}

/**
 * Picks fighters for `fight` or `join`. It remembers only where the GM differs from `isUsual`, so a list that was
 * left half made never holds someone who has since died or gone.
 */
export function useFighters(verb: string, opener: unknown, isUsual: (who: Fighter) => boolean): Fighters {
  const table = useTable();
  const choices = paramOf(useOffer({ verb, values: {} }).offer, 'who')?.choices;
  const [differences = {}, remember] = useRemembered<Record<string, boolean>>(`${verb} ${JSON.stringify(opener)}`);
  const barOf = (who: Fighter): string | undefined => choices?.find((choice) => choice.id === who.id)?.barred?.text;
  const candidates = choices ? table.present.filter((who) => !table.fightOf(who)) : [];
  const startsPicked = (who: Fighter): boolean => !barOf(who) && isUsual(who);
  return {
    candidates,
    barred: candidates.filter(barOf).map((who) => who.id),
    reasons: candidates.flatMap((who) => barOf(who) ?? []),
    picked: candidates.filter((who) => differences[who.id] ?? startsPicked(who)),
    isKnown: choices !== undefined,
    pick(ids) {
      const differing = candidates.filter((who) => ids.includes(who.id) !== startsPicked(who));
      remember(Object.fromEntries(differing.map((who) => [who.id, ids.includes(who.id)])));
    },
    forget: () => remember(undefined),
  };
}
