import type { JSX } from 'preact';
import { closeDialog } from './dialogs';

/** Closes a dialog that has nothing left to send. */
export function DoneButton({ class: style }: { class: string }): JSX.Element {
  return (
    <button type="button" class={style} onClick={closeDialog}>
      Done
    </button>
  );
}
