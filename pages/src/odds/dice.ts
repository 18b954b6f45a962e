// Dice that are picked by taps, and the notation in which the server takes them.
import { count, listOf } from '../parts/words';

/** A Werewolf pool: ten-sided dice whose successes are counted. */
export interface Pool {
  dice: number;
  difficulty: number;
  specialty: boolean;
  willpower: boolean;
}

/** Dice of one kind that are added up. */
export interface Sum {
  dice: number;
  sides: number;
  bonus: number;
}

export const usualPool: Pool = { dice: 7, difficulty: 6, specialty: false, willpower: false };

export function notationOf(roll: Pool | Sum): string {
  if ('sides' in roll) {
    const sign = roll.bonus > 0 ? '+' : '';
    return `${roll.dice}d${roll.sides}${sign}${roll.bonus || ''}`;
  }
  const parts = [`${roll.dice} vs ${roll.difficulty}`, roll.specialty && 'specialty', roll.willpower && 'willpower'];
  return parts.filter(Boolean).join(' ');
}

/** A roll as it is read. Dice that are added up are known by their notation. */
export function rollText(roll: Pool | Sum): string {
  if ('sides' in roll) {
    return notationOf(roll);
  }
  const pool = `${count(roll.dice, 'die', 'dice')} at difficulty ${roll.difficulty}`;
  const helps = [roll.specialty && 'a specialty', roll.willpower && 'Willpower'].filter((help) => help !== false);
  return helps.length > 0 ? `${pool}, with ${listOf(helps)}` : pool;
}
