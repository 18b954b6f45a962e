import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Boost } from './Boost';

/** A roar can reach several, so the targets are chosen before the roll is made. */
export function IntimidateDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  return (
    <FormDialog form={form} shown={['who', 'target']}>
      <UnsettledField form={form} name="who" />
      <FormField form={form} name="target" label="Whom" />
      <Boost form={form} />
    </FormDialog>
  );
}
