import './desk.css';
import type { ComponentChildren, JSX } from 'preact';
import { Section } from '../parts/Section';

/** Tiles under a heading. */
export function Shelf({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <Section name={name}>
      <div class="tiles shelf">{children}</div>
    </Section>
  );
}
