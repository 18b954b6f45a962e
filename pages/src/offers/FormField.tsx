import type { JSX } from 'preact';
import { Field } from './fields/Field';
import type { Form } from './useForm';

/** The control for one of a form's parameters, if the seat has that parameter. */
export function FormField({ form, name, label }: { form: Form; name: string; label?: string }): JSX.Element | null {
  const param = form.param(name);
  if (!param) {
    return null;
  }
  return (
    <Field
      param={{ ...param, label: label ?? param.label }}
      value={form.values[name] ?? undefined}
      mistake={form.mistake}
      onChange={(value) => form.change({ [name]: value })}
    />
  );
}
