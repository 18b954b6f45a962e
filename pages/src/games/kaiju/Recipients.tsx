import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../../live/table';
import { wordsOf } from '../../offers/fields/control';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { Section } from '../../parts/Section';
import { toggled } from '../../parts/words';

/** Who gains. The GM's own characters are a tap further away, or a crowd would push the sources out of sight. */
export function Recipients({ form }: { form: Form }): JSX.Element {
  const { cast } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const chosen = wordsOf((form.values.who ?? undefined) as string | string[] | undefined);
  const shown = cast.filter(
    ({ name, players }) => showsAll || players || name === form.given.who || chosen.includes(name),
  );
  return (
    <Section name="For">
      <div class="wrap" data-param="who">
        {shown.map(({ id, name, down }) => (
          <Chip key={id} isOn={chosen.includes(name)} onTap={() => form.change({ who: toggled(chosen, name) })}>
            <span class={down ? 'fallen' : undefined}>{name}</span>
          </Chip>
        ))}
        {shown.length < cast.length && (
          <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
            Others…
          </button>
        )}
      </div>
    </Section>
  );
}
