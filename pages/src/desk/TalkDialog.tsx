import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { Field } from '../offers/fields/Field';
import { useForm, type VerbProps } from '../offers/useForm';

/** A note or a whisper, with who will be able to read it. */
export function TalkDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const to = form.param('to');
  const secret = form.param('secret');
  const label = form.param('text')?.label;
  // The one reader who is no character is the GM, who needs no whisper of their own.
  const characters = to?.choices?.filter((choice) => choice.id) ?? [];
  const gm = to?.choices?.find((choice) => !choice.id);
  const readers = gm && !table.isGM ? [{ ...gm, label: 'The GM' }, ...characters] : characters;
  const privacy = `Only their players${table.isGM ? ' and you' : ', you and the GM'} can read it.`;
  return (
    <FormDialog form={form} shown={['to', 'text', 'secret']} submit={to ? 'Whisper it' : 'Write it'}>
      {to && (
        <Field
          param={{ ...to, choices: readers, help: privacy }}
          value={form.values.to ?? undefined}
          mistake={form.mistake}
          onChange={(names) => form.change({ to: names })}
        />
      )}
      <label class="field" data-param="text">
        <b>{label}</b>
        <textarea
          value={String(form.values.text ?? '')}
          onInput={(event) => form.change({ text: event.currentTarget.value })}
        />
      </label>
      {!to && secret && (
        <Field
          param={{
            ...secret,
            help: `Everyone reads a note, unless it is secret. ${table.isGM ? '' : 'The GM always can.'}`,
          }}
          value={form.values.secret}
          onChange={(isSecret) => form.change({ secret: isSecret })}
        />
      )}
    </FormDialog>
  );
}
