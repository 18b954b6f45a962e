import type { JSX } from 'preact';
import { FormField } from '../../offers/FormField';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';

const shortcuts = [4, 5, 6, 7, 8, 9];

/** The traits that a static challenge is against, with the middling numbers in one tap. */
export function FixedTraits({ form, name }: { form: Form; name: string }): JSX.Element {
  return (
    <div class="section">
      <FormField form={form} name={name} />
      <div class="wrap">
        {shortcuts.map((traits) => (
          <Chip key={traits} isOn={form.values[name] === traits} onTap={() => form.change({ [name]: traits })}>
            {traits}
          </Chip>
        ))}
      </div>
    </div>
  );
}
