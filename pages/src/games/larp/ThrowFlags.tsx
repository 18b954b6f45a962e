import type { JSX } from 'preact';
import { RealDice } from '../../character/RealDice';
import { useTable } from '../../live/table';
import { FormFlags } from '../../offers/FormFlags';
import type { Form } from '../../offers/useForm';

export const throwingFlags = ['sealed', 'by-hand'];

/** How this command's throws are made, if not as the table usually does: on two phones, or with real hands. */
export function ThrowFlags({ form }: { form: Form }): JSX.Element {
  const who = useTable().find(form.values.who);
  const onlyOne: Form = { ...form, change: (values) => form.change({ sealed: false, 'by-hand': false, ...values }) };
  if (who?.real_dice) {
    return (
      <FormFlags form={form} names={['sealed']}>
        <RealDice who={who} label="Always throw by hand" />
      </FormFlags>
    );
  }
  return <FormFlags form={onlyOne} names={throwingFlags} />;
}
