import type { JSX } from 'preact';
import { namesOf, partyOf } from '../../gm/cast';
import { PartyField } from '../../gm/PartyField';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { FormFlags } from '../../offers/FormFlags';
import { requiring } from '../../offers/requiring';
import type { VerbProps } from '../../offers/useForm';
import { useForm } from '../../offers/useForm';

/** One roll for each of several characters, who start as the players' own. */
export function GroupRollDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props, { usual: { who: namesOf(partyOf(table.cast)) } });
  return (
    <FormDialog form={requiring(form, 'who')} shown={['who', 'difficulty', 'secret', 'pool']} submit="Roll for each">
      {!props.given.who && <PartyField form={form} name="who" label="Who rolls" />}
      <FormField form={form} name="difficulty" />
      <FormFlags form={form} names={['secret']} />
      <FormField form={form} name="pool" />
    </FormDialog>
  );
}
