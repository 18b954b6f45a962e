import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { withoutChoices } from '../../offers/withoutChoices';
import { Throwing, throwingFlags } from './Throwing';

/** Several attack one. The target comes first, and neither list offers those who are picked in the other. */
export function MobDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const attackers = [form.values.attackers ?? []].flat();
  return (
    <FormDialog form={form} shown={['attackers', 'target', ...throwingFlags]}>
      <p class="hint">{form.offer?.help}</p>
      <FormField form={withoutChoices(form, attackers)} name="target" />
      <FormField form={withoutChoices(form, [form.values.target])} name="attackers" />
      <Throwing form={form} />
    </FormDialog>
  );
}
