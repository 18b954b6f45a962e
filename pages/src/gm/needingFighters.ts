import type { Form } from '../offers/useForm';

/** A form that cannot be sent until someone is picked. To the server, no names would mean everyone. */
export function needingFighters(form: Form, isPicked: boolean): Form {
  if (isPicked || !form.offer) {
    return form;
  }
  const params = form.offer.params?.map((param) => (param.name === 'who' ? { ...param, required: true } : param));
  const offer = { ...form.offer, params: params ?? null, barred: undefined };
  return { ...form, offer, values: { ...form.values, who: [] }, mistake: undefined };
}
