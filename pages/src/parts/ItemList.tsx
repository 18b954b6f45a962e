import { Fragment, type JSX } from 'preact';
import type { Group } from '../api/types';
import { Section } from './Section';
import { capital, duration } from './words';

/** A group of names and values, for reading. */
export function ItemList({ group }: { group: Group }): JSX.Element {
  const items = group.items ?? [];
  if (items.every((item) => !item.value)) {
    return (
      <Section name={group.title}>
        <p>{items.map((item) => capital(item.name)).join(', ')}</p>
      </Section>
    );
  }
  return (
    <Section name={group.title}>
      <dl class="list">
        {items.map((item) => (
          <Fragment key={item.name}>
            <dt>{capital(item.name)}</dt>
            <dd>{item.kind === 'seconds' ? duration(item.number ?? 0) : item.value}</dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  );
}
