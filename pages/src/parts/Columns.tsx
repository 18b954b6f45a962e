import './Columns.css';
import type { JSX } from 'preact';
import { classes, percent } from './words';

export interface Column {
  label: string;
  p: number;
}

/** Past this many columns, their figures no longer fit on a phone. */
const mostLabelled = 12;

/** A histogram of chances. */
export function Columns({ name, columns }: { name: string; columns: Column[] }): JSX.Element {
  const tallest = Math.max(...columns.map((column) => column.p));
  return (
    <ol class={classes('columns', columns.length > mostLabelled && 'dense')} aria-label={name}>
      {columns.map(({ label, p }) => (
        <li key={label} aria-label={`${label}: ${percent(p)}`}>
          <span class="column">
            <small>{percent(p)}</small>
            <i style={{ height: `${(80 * p) / tallest}%` }} />
          </span>
          <b>{label}</b>
        </li>
      ))}
    </ol>
  );
}
