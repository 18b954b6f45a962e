// Words what an offer or a choice costs.

import type { Cost } from '../api/types';
import { count, duration, title } from './words';

function costText({ of, amount }: Cost): string {
  switch (of) {
    case 'action':
    case 'extra-action':
    case 'held-action':
    case 'split-share':
    case 'personal-activation':
    case 'talen':
      return count(amount, of.replace('-', ' '));
    case 'steps':
      return count(amount, 'step');
    case 'downtime-minutes':
      return duration(amount * 60);
    case 'xp':
    case 'kp':
      return `${amount} ${of.toUpperCase()}`;
    default:
      return `${amount} ${title(of)}`;
  }
}

export function costsText(costs: Cost[] | null | undefined): string {
  return (costs ?? []).map(costText).join(' + ');
}

/** The least and the most that several choices cost, as in "1 action + 1–3 Primal". */
export function costRangeText(choices: Cost[][]): string {
  const rangeOf = (of: string): string => {
    const amounts = choices.map((costs) => costs.find((cost) => cost.of === of)?.amount ?? 0);
    const least = Math.min(...amounts);
    const most = Math.max(...amounts);
    const dearest = costText({ of, amount: most });
    return least === most ? dearest : `${least}–${dearest}`;
  };
  return [...new Set(choices.flat().map((cost) => cost.of))].map(rangeOf).join(' + ');
}
