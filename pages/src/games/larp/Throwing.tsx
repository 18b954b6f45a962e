import type { JSX } from 'preact';
import { RealDice } from '../../character/RealDice';
import { useTable } from '../../live/table';
import { FormFlags } from '../../offers/FormFlags';
import type { Form } from '../../offers/useForm';

/** How the throws are made, if not as the table usually does: on two phones, or with real hands. */
export function Throwing({ form }: { form: Form }): JSX.Element {
  const who = useTable().find(form.values.who);
  return (
    <FormFlags form={form} names={['sealed']}>
      <RealDice who={who} label="Throw by hand" />
    </FormFlags>
  );
}
