import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  name: string;
  startsOpen?: boolean;
  /** Holds it open, so that a mistake inside is never out of sight. */
  mustShow?: boolean;
  children: ComponentChildren;
}

/** A part that is drawn only once it has been opened. */
export function Fold({ name, startsOpen = false, mustShow = false, children }: Props): JSX.Element {
  const [wasOpened, setOpened] = useState(startsOpen);
  const isOpen = wasOpened || mustShow;
  return (
    <details open={isOpen} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{name}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
