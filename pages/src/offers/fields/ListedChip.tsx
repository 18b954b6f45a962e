import './List.css';
import type { JSX } from 'preact';

/** One thing on a list. A tap takes it off. */
export function ListedChip({ label, onRemove }: { label: string; onRemove(): void }): JSX.Element {
  return (
    <button type="button" class="chip listed" aria-label={`Take off ${label}`} onClick={onRemove}>
      {label} <small>✕</small>
    </button>
  );
}
