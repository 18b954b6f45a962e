import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { submitting } from '../../parts/forms';
import { Section } from '../../parts/Section';
import { TargetTiles } from './TargetTiles';

/** Guarding someone is one tap. A place or a thing has to be named. */
export function GuardDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['who', 'what']} submit={null}>
      <p class="hint">{form.offer?.help}</p>
      {!props.given.who && <FormField form={form} name="who" />}
      <TargetTiles form={form} name="what" heading="Someone" isFriendly />
      <Section name="Or a place or a thing">
        <form class="row" onSubmit={submitting(() => form.submit())}>
          <input
            class="grow"
            aria-label="A place or a thing"
            placeholder="The bridge"
            required
            value={String(form.values.what ?? '')}
            onInput={(event) => form.change({ what: event.currentTarget.value })}
          />
          <button type="submit">Guard it</button>
        </form>
      </Section>
    </FormDialog>
  );
}
