import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { SettlementFields, settlingParams } from './SettlementFields';

/** A challenge with nothing to choose but how it is settled, such as an escape or a frenzy test. */
export function ContestDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  return (
    <FormDialog form={form} shown={['who', ...settlingParams]}>
      <p class="hint">{form.offer?.help}</p>
      <UnsettledField form={form} name="who" />
      <SettlementFields form={form} />
    </FormDialog>
  );
}
