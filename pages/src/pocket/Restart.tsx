import type { JSX } from 'preact';

export function Restart({ label }: { label: string }): JSX.Element {
  return (
    <button type="button" class="primary big" onClick={() => location.reload()}>
      {label}
    </button>
  );
}
