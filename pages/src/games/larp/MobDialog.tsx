import type { JSX } from 'preact';
import { namesOf } from '../../gm/cast';
import { useTable } from '../../live/table';
import { withoutChoices } from '../../offers/choices';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { ThrowFlags, throwingFlags } from './ThrowFlags';

/** Several attack one. The target comes first, and neither list offers those who are picked in the other. */
export function MobDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const table = useTable();
  const attackers = [form.values.attackers ?? []].flat();
  const leader = table.find([props.given.attackers].flat()[0]);
  const near = (leader && table.fightOf(leader)?.order) ?? table.present;
  // A whole troupe would bury the few who can take part.
  const away = namesOf(table.cast).filter((name) => !namesOf(near).includes(name));
  return (
    <FormDialog form={form} shown={['attackers', 'target', ...throwingFlags]}>
      <p class="hint">{form.offer?.help}</p>
      <FormField form={withoutChoices(form, [...away, ...attackers])} name="target" />
      <FormField form={withoutChoices(form, [...away, form.values.target])} name="attackers" />
      <ThrowFlags form={form} />
    </FormDialog>
  );
}
