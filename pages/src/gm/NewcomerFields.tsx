import type { JSX } from 'preact';
import { FormField } from '../offers/FormField';
import { Field } from '../offers/fields/Field';
import type { Form } from '../offers/useForm';
import { Fold } from '../parts/Fold';

/** What only a new character is asked: its name, how many of it there are, and whose copy it is. */
export function NewcomerFields({ form }: { form: Form }): JSX.Element {
  const name = form.param('name');
  const count = form.param('count');
  const { like } = form.values;
  return (
    <>
      {name && (
        <Field
          param={{ ...name, help: undefined }}
          value={form.values.name ?? undefined}
          mistake={form.mistake}
          onChange={(value) => form.change({ name: value })}
        />
      )}
      {count && (
        <div class="key-fields">
          <Field
            param={{ ...count, help: undefined, value: 1 }}
            value={form.values.count ?? undefined}
            mistake={form.mistake}
            // A count of 1 would put a number after the name.
            onChange={(value) => form.change({ count: value === 1 ? undefined : value })}
          />
        </div>
      )}
      {Boolean(form.param('like')?.choices?.length) && (
        <Fold name={like ? `A copy of ${like}` : 'Copy another character'} mustShow={form.mistake?.field === 'like'}>
          <FormField form={form} name="like" />
        </Fold>
      )}
    </>
  );
}
