import './desk.css';
import type { ComponentChildren, JSX } from 'preact';

/** A part of a long list, under a heading that stays in view while that part scrolls by. */
export function Chapter({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="chapter">
      {name && <h3>{name}</h3>}
      {children}
    </section>
  );
}
