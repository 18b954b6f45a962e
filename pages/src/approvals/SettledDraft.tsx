import type { JSX } from 'preact';
import { Dialog } from '../parts/Dialog';

/** It takes the place of a dialog whose draft was settled while it was open. */
export function SettledDraft({ name }: { name: string }): JSX.Element {
  return (
    <Dialog name={name} isWide>
      <p class="empty">This draft has been approved or thrown away.</p>
    </Dialog>
  );
}
