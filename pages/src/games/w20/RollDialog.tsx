import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Effort, effortFlags } from './Effort';

/** A roll of any traits, as an action or not. Extended and resisted rolls are under its options. */
export function RollDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  return (
    <FormDialog form={form} shown={['pool', 'difficulty', ...effortFlags]}>
      <Effort form={form} />
      <FormField form={form} name="difficulty" />
      <FormField form={form} name="pool" />
    </FormDialog>
  );
}
