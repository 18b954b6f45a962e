import type { JSX } from 'preact';
import { Field } from '../offers/fields/Field';
import type { Form } from '../offers/useForm';

/** What a new trait is called, from the words of its category. */
export function AdjectiveField({ form, category }: { form: Form; category: string }): JSX.Element | null {
  const param = form.param('adjective');
  if (!param) {
    return null;
  }
  const choices = param.choices
    ?.filter(({ group }) => group === category)
    .map(({ value, label }) => ({ value, label }));
  return (
    <Field
      param={{ ...param, label: `A new ${category} trait`, help: 'Naming it is optional.', choices }}
      value={form.values.adjective ?? undefined}
      mistake={form.mistake}
      onChange={(adjective) => form.change({ adjective })}
    />
  );
}
