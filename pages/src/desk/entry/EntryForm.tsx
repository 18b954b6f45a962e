import './entry.css';
import type { JSX } from 'preact';
import type { Values } from '../../api/types';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Dialog } from '../../parts/Dialog';
import { Section } from '../../parts/Section';
import { byGroup, classes } from '../../parts/words';
import { Parts } from './Parts';
import { entryOf, withChange } from './values';

interface Props extends VerbProps {
  name: string;
  onDone(): void;
}

/** The form of a power, a condition or a weapon. It sends only the keys that were touched, so the rest stay. */
export function EntryForm({ name, onDone, ...props }: Props): JSX.Element {
  const form = useForm(props, { onDone });
  // A form that is still blank is no mistake, and there is nothing in it to save.
  const isBlank = !form.hasWork && form.mistake !== undefined;
  const fields = form.param('keys')?.fields ?? [];
  const changes = (form.values.keys ?? {}) as Values;
  const footer = (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A part that scrolls must be reachable by keyboard. */}
      <output class={classes('entry-preview', form.mistake && form.hasWork && 'problem')} tabIndex={0}>
        {form.mistake?.text ?? form.offer?.preview}
      </output>
      <button type="button" class="primary" disabled={!form.offer || isBlank} onClick={() => form.submit()}>
        Save
      </button>
    </>
  );
  return (
    <Dialog name={name} isWide footer={footer}>
      {byGroup(fields, (field) => field.group).map(([group, some]) => (
        <Section key={group} name={group}>
          <Parts
            fields={some}
            values={entryOf(fields, changes)}
            mistake={form.hasWork ? form.mistake : undefined}
            adding="Add something rarer"
            onChange={(key, value) => form.change({ keys: withChange(changes, key, value) })}
          />
        </Section>
      ))}
      {form.hasWork && (
        <button type="button" class="quiet start-over" onClick={form.clear}>
          Start over
        </button>
      )}
    </Dialog>
  );
}
