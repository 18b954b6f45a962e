import type { ComponentChildren, JSX } from 'preact';

/** Things under a small heading. With no name, there is no heading. */
export function Section({ name, children }: { name?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="section">
      {name && <h3>{name}</h3>}
      {children}
    </div>
  );
}
