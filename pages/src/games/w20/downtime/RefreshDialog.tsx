import type { JSX } from 'preact';
import { namesIn, namesOf, partyOf } from '../../../gm/cast';
import { PartyField } from '../../../gm/PartyField';
import { useTable } from '../../../live/table';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import { LastChoice } from '../../../offers/LastChoice';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';

/** Giving points back. Tapping what brings them back gives the command. */
export function RefreshDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props, { usual: { who: namesOf(partyOf(table.cast)) } });
  const isForAll = namesIn(form.values).length === 0;
  return (
    <FormDialog form={form} shown={['who', 'after', 'count']} submit={null}>
      {!props.given.who && <PartyField form={form} name="who" label="To whom" />}
      <LastChoice form={form} name="after" heading={isForAll ? 'To everyone at the table, after' : 'After'} />
      <FormField form={form} name="count" />
    </FormDialog>
  );
}
