import type { JSX } from 'preact';
import { Tile } from '../parts/Tile';
import { Field } from './fields/Field';
import type { Form } from './useForm';

export interface Span {
  label: string;
  time: Record<string, number>;
}

/** A form's length of time. A usual one gives the command in one tap. */
export function SpanPicker({ form, spans }: { form: Form; spans: Span[] }): JSX.Element {
  const time = form.param('time');
  return (
    <>
      <div class="tiles">
        {spans.map((span) => (
          <Tile key={span.label} label={span.label} onTap={() => form.submit({ time: span.time }, {})} />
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
    </>
  );
}
