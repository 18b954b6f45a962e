import type { JSX } from 'preact';
import { NumberChips } from '../../offers/NumberChips';
import type { Form } from '../../offers/useForm';

const shortcuts = [4, 5, 6, 7, 8, 9];

/** The traits that a static challenge is against, with the middling numbers in one tap. */
export function FixedTraits({ form, name }: { form: Form; name: string }): JSX.Element {
  return (
    <div class="section">
      <NumberChips form={form} name={name} usual={shortcuts} />
    </div>
  );
}
