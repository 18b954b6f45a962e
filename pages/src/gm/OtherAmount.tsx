import type { JSX } from 'preact';
import type { Param } from '../api/types';
import { Field } from '../offers/fields/Field';
import type { Form } from '../offers/useForm';
import { Fold } from '../parts/Fold';

/** Damage or healing that has no button of its own: more than 5, or of several types at once. */
export function OtherAmount({ form, param, submit }: { form: Form; param: Param; submit: string }): JSX.Element {
  const value = form.values[param.name] ?? undefined;
  return (
    <Fold name="Another amount" startsOpen={value !== undefined}>
      <Field
        param={{ ...param, help: undefined }}
        value={value}
        mistake={form.mistake}
        onChange={(amount) => form.change({ [param.name]: amount })}
      />
      <button type="button" class="primary" disabled={value === undefined} onClick={() => form.submit()}>
        {submit}
      </button>
    </Fold>
  );
}
