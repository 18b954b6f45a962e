import type { JSX } from 'preact';
import { FormField } from './FormField';
import type { Form } from './useForm';

/** The control for a parameter, unless the button that opened the form has settled it. */
export function UnsettledField({ form, name }: { form: Form; name: string }): JSX.Element | null {
  return name in form.given ? null : <FormField form={form} name={name} />;
}
