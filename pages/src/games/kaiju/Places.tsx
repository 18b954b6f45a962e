import type { JSX } from 'preact';
import type { Form } from '../../offers/useForm';
import { submitting } from '../../parts/forms';
import { Section } from '../../parts/Section';
import { capital } from '../../parts/words';
import { isPlace } from './targets';

const stockPlaces = ['the bridge', 'the way out', 'the crowd', 'this street'];

/** Places to guard. Those that are guarded already come first, since guards of one place help each other. */
export function Places({ form }: { form: Form }): JSX.Element {
  const guarded = form.param('what')?.choices?.filter(isPlace) ?? [];
  const places = new Set([...guarded.map((place) => place.value), ...stockPlaces]);
  return (
    <Section name="Or a place or a thing">
      <div class="wrap">
        {[...places].map((place) => (
          <button key={place} type="button" onClick={() => form.submit({ what: place })}>
            {capital(place)}
          </button>
        ))}
      </div>
      <form class="row" onSubmit={submitting(() => form.submit())}>
        <input
          class="grow"
          aria-label="Another place or thing"
          placeholder="Name another"
          required
          value={String(form.values.what ?? '')}
          onInput={(event) => form.change({ what: event.currentTarget.value })}
        />
        <button type="submit">Guard it</button>
      </form>
    </Section>
  );
}
