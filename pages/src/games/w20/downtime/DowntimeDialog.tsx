import type { JSX } from 'preact';
import { namesOf, partyOf } from '../../../gm/cast';
import { PartyField } from '../../../gm/PartyField';
import { useTable } from '../../../live/table';
import { FormDialog } from '../../../offers/FormDialog';
import { Field } from '../../../offers/fields/Field';
import { LastChoice } from '../../../offers/LastChoice';
import { useForm, type VerbProps } from '../../../offers/useForm';

const units = ['days', 'hours', 'minutes'];

/** The usual rations in one tap, or any other. */
export function DowntimeDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { usual: { who: namesOf(partyOf(useTable().cast)) } });
  const time = form.param('time');
  const fields = time?.fields?.filter((field) => units.includes(field.name));
  return (
    <FormDialog form={form} shown={['who', 'time']} submit="Allow that long">
      {!props.given.who && <PartyField form={form} name="who" label="For whom" />}
      <LastChoice form={form} name="time" heading="From now" />
      {time && (
        <Field
          param={{ ...time, fields, label: 'Or another length', help: undefined }}
          value={form.values.time ?? undefined}
          mistake={form.mistake}
          onChange={(length) => form.change({ time: length })}
        />
      )}
    </FormDialog>
  );
}
