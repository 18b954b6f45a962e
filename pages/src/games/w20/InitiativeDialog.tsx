import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';

/** Setting an initiative. It starts from the present one, which is seldom more than a few taps away. */
export function InitiativeDialog(props: VerbProps): JSX.Element {
  const fighter = useTable().find(props.given.who);
  const form = useForm(props, { usual: { total: fighter?.initiative } });
  return (
    <FormDialog form={form} shown={['who', 'total']}>
      <UnsettledField form={form} name="who" />
      <FormField form={form} name="total" />
    </FormDialog>
  );
}
