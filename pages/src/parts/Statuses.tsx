import type { JSX } from 'preact';
import type { Glance } from '../api/types';

export function Statuses({ who }: { who: Glance }): JSX.Element {
  return (
    <span class="statuses">
      {who.conditions?.map((label) => (
        <em key={label}>{label} </em>
      ))}
    </span>
  );
}
