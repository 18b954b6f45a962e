import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { submitting } from '../../parts/forms';

/** A box that adds what is typed to a list. */
export function WordAdder({ name, onAdd }: { name: string; onAdd(word: string): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const add = (): void => {
    if (typed.trim()) {
      onAdd(typed.trim());
    }
    setTyped('');
  };
  return (
    <form class="row" onSubmit={submitting(add)}>
      {/* Leaving the box adds its word too, so that none is lost when the form is sent. */}
      <input
        class="grow"
        aria-label={`Add to ${name}`}
        placeholder="Type one to add"
        value={typed}
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={add}
      />
      <button type="submit">Add</button>
    </form>
  );
}
