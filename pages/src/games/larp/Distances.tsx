import './Distances.css';
import type { JSX } from 'preact';
import { useOffer } from '../../live/useOffer';
import type { Form } from '../../offers/useForm';
import { costsText } from '../../parts/costs';
import { Section } from '../../parts/Section';
import { classes, sentence } from '../../parts/words';

interface Props {
  form: Form;
  heading: string;
  from: number;
  to: number;
}

/** A run of distances that all cost the same, besides their steps. */
export function Distances({ form, heading, from, to }: Props): JSX.Element | null {
  const { offer } = useOffer(from <= to ? { verb: form.verb, values: { ...form.values, steps: from } } : null);
  if (from > to) {
    return null;
  }
  const cost = costsText(offer?.cost?.filter((each) => each.of !== 'steps'));
  const terms = offer?.barred?.text ?? (cost ? `These cost ${cost}` : 'These cost no action');
  const distances = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return (
    <Section name={heading}>
      <div class="distances">
        {distances.map((steps) => (
          <button
            key={steps}
            type="button"
            class={classes('big', offer?.barred && 'dim')}
            onClick={() => form.submit({ steps }, offer)}
          >
            {steps}
          </button>
        ))}
      </div>
      <small>{offer && sentence(terms)}</small>
    </Section>
  );
}
