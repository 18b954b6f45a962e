import type { JSX } from 'preact';
import { Chip } from '../parts/Chip';
import { FormField } from './FormField';
import type { Form } from './useForm';

/** A number's field, with its usual values one tap away. */
export function NumberChips({ form, name, usual }: { form: Form; name: string; usual: number[] }): JSX.Element {
  return (
    <>
      <FormField form={form} name={name} />
      <div class="wrap">
        {usual.map((n) => (
          <Chip key={n} isOn={form.values[name] === n} onTap={() => form.change({ [name]: n })}>
            {n}
          </Chip>
        ))}
      </div>
    </>
  );
}
