import type { JSX } from 'preact';
import type { Values } from '../api/types';
import { PartyField } from '../gm/PartyField';
import { FormDialog } from '../offers/FormDialog';
import { requiring } from '../offers/requiring';
import type { VerbProps } from '../offers/useForm';
import { useForm } from '../offers/useForm';
import { AwardFields } from './AwardFields';

/** An award at any time, for one character or several. */
export function AwardDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  // An award that has not been begun is no mistake.
  const shown = form.values.keys ? form : { ...requiring(form, 'keys'), mistake: undefined };
  return (
    <FormDialog form={shown} shown={['who', 'keys']} submit="Give it">
      {!props.given.who && <PartyField form={form} name="who" label="Who gets it" />}
      <AwardFields
        fields={form.param('keys')?.fields ?? []}
        keys={(form.values.keys ?? {}) as Values}
        onChange={(keys) => form.change({ keys })}
      />
    </FormDialog>
  );
}
