import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { FormFlags } from '../offers/FormFlags';
import { useForm, type VerbProps } from '../offers/useForm';
import { Problem } from '../parts/Problem';
import { namesIn } from './cast';
import { HealthNow } from './HealthNow';
import { Levels } from './Levels';
import { OtherAmount } from './OtherAmount';
import { WhoField } from './WhoField';

/** Damage in one tap, with whatever the game lets go with it, such as silver. */
export function HurtDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const cast = namesIn(form.values).flatMap((name) => table.find(name) ?? []);
  const amount = form.offer?.params?.[1];
  const flags = (form.offer?.params ?? []).filter((param) => param.kind === 'flag').map((param) => param.name);
  return (
    <FormDialog form={form} shown={['who', amount?.name ?? '', ...flags]} submit={null}>
      <WhoField form={form} />
      <HealthNow cast={cast} />
      <Problem text={form.offer?.barred?.text} />
      {flags.length > 0 && <FormFlags form={form} names={flags} />}
      {amount && <Levels form={form} param={amount} />}
      {amount?.kind === 'number' && <p class="hint">{amount.help}</p>}
      {amount && <OtherAmount form={form} param={amount} submit={table.labelOf(props.verb)} />}
    </FormDialog>
  );
}
