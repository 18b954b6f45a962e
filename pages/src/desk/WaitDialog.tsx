import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { Field } from '../offers/fields/Field';
import { useForm, type VerbProps } from '../offers/useForm';
import { Tile } from '../parts/Tile';
import { Facts } from '../table/Facts';

const spans = [
  { label: '5 minutes', time: { minutes: 5 } },
  { label: 'Half an hour', time: { minutes: 30 } },
  { label: 'An hour', time: { hours: 1 } },
  { label: '8 hours', time: { hours: 8 } },
  { label: 'A day', time: { days: 1 } },
  { label: 'A week', time: { days: 7 } },
];

/** Letting time pass: a usual length in one tap, or any other. */
export function WaitDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const time = form.param('time');
  return (
    <FormDialog form={form} shown={['time']} submit="Let it pass">
      <Facts />
      <div class="tiles">
        {spans.map((span) => (
          <Tile key={span.label} label={span.label} onTap={() => form.submit({ time: span.time })} />
        ))}
      </div>
      {time && (
        <Field
          param={{ ...time, label: 'Or exactly', help: undefined }}
          value={form.values.time ?? undefined}
          mistake={form.mistake}
          onChange={(value) => form.change({ time: value })}
        />
      )}
    </FormDialog>
  );
}
