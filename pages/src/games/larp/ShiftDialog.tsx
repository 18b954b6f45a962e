import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { LastChoice } from '../../offers/LastChoice';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';

/** Shifting, slowly or at once. Each form shows its own cost. */
export function ShiftDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['who', 'form', 'rage']} submit={null}>
      <UnsettledField form={form} name="who" />
      <FormField form={form} name="rage" />
      <LastChoice form={form} name="form" heading="Into" />
    </FormDialog>
  );
}
