import type { JSX } from 'preact';
import { namesIn } from '../../../gm/cast';
import { useTable } from '../../../live/table';
import { FormDialog } from '../../../offers/FormDialog';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { Fold } from '../../../parts/Fold';
import { count } from '../../../parts/words';
import { PeopleField } from '../../../scenes/PeopleField';

/** Refreshes without the gate: everyone at hand, or only some. */
export function RefreshDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const picked = namesIn(form.values).length;
  const everyone = table.scenes.length > 0 ? 'everyone in your scene' : 'everyone';
  return (
    <FormDialog
      form={form}
      shown={['who']}
      outlook={`It is for ${picked > 0 ? count(picked, 'character') : everyone}.`}
    >
      <p>{form.offer?.help}</p>
      <p class="hint">This records no attendance. Signing in at the gate does both.</p>
      {!props.given.who && (
        <Fold name="Only for some" mustShow={picked > 0}>
          <PeopleField form={form} name="who" cast={table.cast} />
        </Fold>
      )}
    </FormDialog>
  );
}
