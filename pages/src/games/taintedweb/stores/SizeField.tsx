import type { JSX } from 'preact';
import { FormField } from '../../../offers/FormField';
import type { Form } from '../../../offers/useForm';
import { Chip } from '../../../parts/Chip';
import { sizesBelow } from './space';

interface Props {
  form: Form;
  /** The largest size that makes sense, and what its button calls it. */
  most: number;
  mostName: string;
}

/** Square feet, by a stepper or by a few round sizes. */
export function SizeField({ form, most, mostName }: Props): JSX.Element {
  const chip = (size: number, label: string): JSX.Element => (
    <Chip key={label} isOn={form.values.size === size} onTap={() => form.change({ size })}>
      {label}
    </Chip>
  );
  return (
    <div class="section">
      <FormField form={form} name="size" />
      <div class="wrap tw-sizes">
        {sizesBelow(most).map((size) => chip(size, String(size)))}
        {most > 0 && chip(most, `${mostName} (${most})`)}
      </div>
    </div>
  );
}
