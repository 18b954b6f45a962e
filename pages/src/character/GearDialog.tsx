import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Values } from '../api/types';
import { useTask } from '../api/useTask';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';
import { ListedChip } from '../offers/fields/ListedChip';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { submitting } from '../parts/forms';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { shortened } from '../parts/words';

/** A character's gear and notes. Things are added and taken off one by one, so nobody else's change is lost. */
export function GearDialog({ id }: { id: string }): JSX.Element {
  const table = useTable();
  const task = useTask();
  const fields = paramOf(useOffer({ verb: 'set', values: { who: id } }).offer, 'keys')?.fields;
  const held = (key: string): unknown => fields?.find((field) => field.name === key)?.value;
  const [thing, setThing] = useState('');
  const [notes, setNotes] = useRemembered<string>(`notes ${id}`);

  const set = async (keys: Values): Promise<void> => {
    await table.giveNext({ verb: 'set', values: { who: id, keys } });
  };
  const add = async (): Promise<void> => {
    if (thing.trim()) {
      await set({ gear: { add: [thing.trim()] } });
    }
    setThing('');
  };
  const finish = async (): Promise<void> => {
    await add();
    if (notes !== undefined) {
      await set({ notes });
    }
    setNotes(undefined);
    closeDialog();
  };
  const footer = (
    <>
      <Problem text={task.problem} />
      <button type="button" class="primary big" disabled={task.isBusy} onClick={() => task.run(finish)}>
        {thing.trim() || notes !== undefined ? 'Save' : 'Done'}
      </button>
    </>
  );
  return (
    <Dialog name={`${shortened(table.find(id)?.name ?? '')}: gear and notes`} footer={footer}>
      <Section name="Gear">
        <form class="row" onSubmit={submitting(() => task.run(add))}>
          <input
            class="grow"
            aria-label="Something to add"
            placeholder="Something to add"
            value={thing}
            autocomplete="off"
            onInput={(event) => setThing(event.currentTarget.value)}
          />
          <button type="submit" disabled={task.isBusy}>
            Add
          </button>
        </form>
        <div class="wrap">
          {((held('gear') ?? []) as string[]).map((word) => (
            <ListedChip key={word} label={word} onRemove={() => task.run(() => set({ gear: { remove: [word] } }))} />
          ))}
        </div>
      </Section>
      <Section name="Notes">
        <textarea
          aria-label="Notes"
          rows={5}
          disabled={!fields}
          value={notes ?? String(held('notes') ?? '')}
          onInput={(event) => setNotes(event.currentTarget.value)}
        />
      </Section>
    </Dialog>
  );
}
