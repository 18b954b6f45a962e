import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { Tile } from '../parts/Tile';
import { mostMarked, namesIn } from './cast';
import { HealthNow } from './HealthNow';
import { Levels } from './Levels';
import { OtherAmount } from './OtherAmount';
import { WhoField } from './WhoField';

/** Healing in one tap: all of it, or so much of one type. */
export function HealDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const cast = namesIn(form.values).flatMap((name) => table.find(name) ?? []);
  const amount = form.offer?.params?.[1];
  return (
    <FormDialog form={form} shown={['who', amount?.name ?? '']} submit={null}>
      <WhoField form={form} />
      <HealthNow cast={cast} />
      {amount && (
        <>
          <Tile
            label="Heal everything"
            help="Takes all the damage away."
            class={form.offer?.barred ? undefined : 'primary'}
            terms={form.offer}
            onTap={() => form.submit({ [amount.name]: null })}
          />
          <Levels form={form} param={amount} mostOf={amount.fields ? (type) => mostMarked(cast, type) : undefined} />
          <OtherAmount form={form} param={amount} submit="Heal that much" />
        </>
      )}
    </FormDialog>
  );
}
