// Reads what the house rules add to an offer.
import type { Choice, Offer } from '../../api/types';
import type { Form } from '../../offers/useForm';

export function figureOf(offer: Offer | undefined, key: string): number | undefined {
  return offer?.figures?.find((figure) => figure.key === key)?.amount;
}

/** A parameter's characters, without the one whose form it is. */
export function othersIn(form: Form, name: string): Choice[] {
  return (form.param(name)?.choices ?? []).filter((choice) => choice.value !== form.values.who);
}
