// Reads what the house rules add to an offer.
import type { Choice, Param } from '../../api/types';
import type { Form } from '../../offers/useForm';

/** A parameter's characters, without the one whose form it is. */
export function othersIn(form: Form, name: string): Choice[] {
  return (form.param(name)?.choices ?? []).filter((choice) => choice.value !== form.values.who);
}

/** A form that waits for a choice which only its other choices make necessary. To lack that is no mistake. */
export function awaiting(form: Form, name: string, label: string): Form {
  const awaited: Param = { name, label, kind: 'character', required: true };
  const others = form.offer?.params?.filter((param) => param.name !== name) ?? [];
  return { ...form, mistake: undefined, offer: form.offer && { ...form.offer, params: [...others, awaited] } };
}
