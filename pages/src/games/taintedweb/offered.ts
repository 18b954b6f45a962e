import type { Param } from '../../api/types';
import type { Form } from '../../offers/useForm';

/** A form that waits for a choice which only its other choices make necessary. To lack that is no mistake. */
export function awaiting(form: Form, name: string, label: string): Form {
  const awaited: Param = { name, label, kind: 'character', required: true };
  const others = form.offer?.params?.filter((param) => param.name !== name) ?? [];
  return { ...form, mistake: undefined, offer: form.offer && { ...form.offer, params: [...others, awaited] } };
}
