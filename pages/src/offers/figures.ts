// Reads what an offer or a choice comes to.
import type { Offer } from '../api/types';

type Figured = Pick<Offer, 'figures'> | undefined;

export function figureOf(terms: Figured, key: string): number | undefined {
  return terms?.figures?.find((figure) => figure.key === key)?.amount;
}

/** Whether the command would only ask the GM. */
export function needsApproval(terms: Figured): boolean {
  return figureOf(terms, 'needs-approval') !== undefined;
}
