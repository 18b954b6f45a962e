import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Param } from '../../api/types';
import { ChoiceControl } from '../../offers/fields/ChoiceControl';
import { Dialog } from '../../parts/Dialog';
import { closeDialog } from '../../parts/dialogs';
import { submitting } from '../../parts/forms';

interface Props {
  traits: Param;
  onAdd(specialty: string): void;
}

/** A new specialty: its trait, and what it is for. */
export function SpecialtyDialog({ traits, onAdd }: Props): JSX.Element {
  const [start, setStart] = useState<string>();
  const [typed, setTyped] = useState('');
  // A comma would make two entries of the list.
  const words = typed.replace(/[,\s]+/g, ' ').trim();
  const add = (): void => {
    onAdd(`${start}${words}`);
    closeDialog();
  };
  const footer = (
    <form class="row" onSubmit={submitting(add)}>
      <input
        class="grow"
        aria-label="The specialty"
        placeholder="Such as claws"
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={!start || !words}>
        Add it
      </button>
    </form>
  );
  return (
    <Dialog name="A new specialty" footer={footer}>
      <p class="hint">Tap its trait, and then write the specialty below.</p>
      <ChoiceControl
        param={{ ...traits, many: false, required: true }}
        value={start}
        onChange={(value) => setStart(String(value))}
      />
    </Dialog>
  );
}
