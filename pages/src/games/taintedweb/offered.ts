import type { Param } from '../../api/types';
import type { Form } from '../../offers/useForm';

/** Makes a character required, where the form's other choices call for one. Until then it shows no mistake. */
export function awaitingCharacter(form: Form, name: string, label: string): Form {
  const awaited: Param = { name, label, kind: 'character', required: true };
  const others = form.offer?.params?.filter((param) => param.name !== name) ?? [];
  return { ...form, mistake: undefined, offer: form.offer && { ...form.offer, params: [...others, awaited] } };
}
