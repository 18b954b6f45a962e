import type { JSX } from 'preact';
import { FormField } from '../offers/FormField';
import type { Form } from '../offers/useForm';

/** Asks whom a command is for, unless the button that opened it has said. */
export function WhoField({ form }: { form: Form }): JSX.Element | null {
  return 'who' in form.given ? null : <FormField form={form} name="who" />;
}
