import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../live/table';
import { Checklist } from './Checklist';

/** Leads the GM of a new table through setting it up. Once finished or dismissed, it stays away on this device. */
export function Guide(): JSX.Element | null {
  const table = useTable();
  // Every database has a table 1, so the name tells them apart.
  const key = `snarl.guided.${table.id}.${table.view.name}`;
  const [isOver, setOver] = useState(localStorage.getItem(key) !== null);
  const end = (): void => {
    localStorage.setItem(key, 'yes');
    setOver(true);
  };
  return isOver ? null : <Checklist onEnd={end} />;
}
