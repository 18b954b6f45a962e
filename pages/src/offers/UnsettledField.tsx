import type { JSX } from 'preact';
import { FormField } from './FormField';
import type { Form } from './useForm';

/** The control for a parameter, unless the button that opened the form has settled it. */
export function UnsettledField({ form, name }: { form: Form; name: string }): JSX.Element | null {
  return form.given[name] === undefined ? <FormField form={form} name={name} /> : null;
}
