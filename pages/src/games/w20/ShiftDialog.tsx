import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { LastChoice } from '../../offers/LastChoice';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Effort, effortFlags } from './Effort';

/** Shifting, by a roll or at once. Each form shows its own cost and chance. */
export function ShiftDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  return (
    <FormDialog form={form} shown={['form', 'rage', ...effortFlags]} submit={null}>
      <FormField form={form} name="rage" />
      <Effort form={form} />
      <LastChoice form={form} name="form" heading="Into" awaitsOdds />
    </FormDialog>
  );
}
