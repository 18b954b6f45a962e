import type { Form } from './useForm';

/** A form that waits for a parameter which a line may leave out, since an empty picker must not mean everyone. */
export function requiring(form: Form, name: string): Form {
  const params = (form.offer?.params ?? []).map((param) =>
    param.name === name ? { ...param, required: true } : param,
  );
  return { ...form, offer: form.offer && { ...form.offer, params } };
}
