import type { JSX } from 'preact';
import { RealDice } from '../../character/RealDice';
import { useTable } from '../../live/table';
import { FormFlags } from '../../offers/FormFlags';
import type { Form } from '../../offers/useForm';

export const effortFlags = ['willpower', 'specialty'];

/** What can go into any roll, each in one tap. */
export function Effort({ form }: { form: Form }): JSX.Element {
  const who = useTable().find(form.values.who);
  return (
    <FormFlags form={form} names={effortFlags}>
      <RealDice who={who} />
    </FormFlags>
  );
}
