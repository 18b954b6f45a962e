import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { LastChoice } from '../offers/LastChoice';
import { useForm, type VerbProps } from '../offers/useForm';
import { WhoField } from './WhoField';

/** Each effect and condition, with what it does. A tap lifts it. */
export function DispelDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  // With nothing to lift, the form's foot says so.
  const isEmpty = form.offer !== undefined && !form.param('what')?.choices?.length;
  return (
    <FormDialog form={form} shown={['who', 'what']} submit={isEmpty ? 'Lift it' : null}>
      <WhoField form={form} />
      <LastChoice form={form} name="what" heading="Tap one to lift it" />
    </FormDialog>
  );
}
