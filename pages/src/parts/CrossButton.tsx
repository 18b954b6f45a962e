import type { JSX } from 'preact';

/** A small ✕ that removes or closes something. Its label says what, for a screen reader. */
export function CrossButton({ label, onTap }: { label: string; onTap(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={label} onClick={onTap}>
      ✕
    </button>
  );
}
