import type { Chance, Odds } from '../api/types';
import { percent } from './words';

/** The chance that the server has picked as a command's headline. */
export function mainChance(odds: Odds | undefined): Chance | undefined {
  return odds?.rows?.[0]?.chances?.find((chance) => chance.main);
}

export function headline(odds: Odds | undefined): string {
  const chance = mainChance(odds);
  return chance ? `${chance.text} ${percent(chance.p)}` : '';
}
