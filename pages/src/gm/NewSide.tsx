import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { submitting } from '../parts/forms';

/** A box for the name of a side that nobody is on yet. */
export function NewSide({ submit, onName }: { submit: string; onName(side: string): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const name = (): void => {
    onName(typed.trim());
    setTyped('');
  };
  return (
    <form class="row" onSubmit={submitting(name)}>
      <input
        class="grow"
        aria-label="A new side"
        placeholder="A new side"
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" disabled={typed.trim() === ''}>
        {submit}
      </button>
    </form>
  );
}
