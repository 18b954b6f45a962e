import type { JSX } from 'preact';
import type { Form } from '../offers/useForm';
import { ChipsField } from './ChipsField';

/** One of a form's parameters as bare chips. Its help can be replaced, or left out by an empty one. */
export function FormChips({ form, name, help }: { form: Form; name: string; help?: string }): JSX.Element | null {
  const param = form.param(name);
  if (!param) {
    return null;
  }
  return (
    <ChipsField
      param={{ ...param, help: help ?? param.help }}
      value={form.values[name] ?? undefined}
      mistake={form.mistake}
      onChange={(value) => form.change({ [name]: value })}
    />
  );
}
