import type { JSX } from 'preact';
import type { Form } from '../../offers/useForm';
import { Section } from '../../parts/Section';

interface Props {
  form: Form;
  name: string;
  /** Stock lines to go through, for one who would rather not write. */
  lines: string[];
}

/** A sentence of the story, which is written or picked. */
export function Narration({ form, name, lines }: Props): JSX.Element {
  const label = form.param(name)?.label;
  const told = String(form.values[name] ?? '');
  const nextLine = lines[(lines.indexOf(told) + 1) % lines.length];
  return (
    <Section name={label}>
      <textarea
        class="narration"
        aria-label={label}
        placeholder="Say it in your own words."
        data-param={name}
        value={told}
        onInput={(event) => form.change({ [name]: event.currentTarget.value })}
      />
      <button type="button" class="quiet start-over" onClick={() => form.change({ [name]: nextLine })}>
        {told ? 'Suggest another' : 'Suggest something'}
      </button>
    </Section>
  );
}
