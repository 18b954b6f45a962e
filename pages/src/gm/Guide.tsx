import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDevice } from '../app/storage';
import { useTable } from '../live/table';
import { Checklist } from './Checklist';

/** Leads the GM of a new table through setting it up. Once finished or dismissed, it stays away on this device. */
export function Guide(): JSX.Element | null {
  const table = useTable();
  // Every database has a table 1, so the name tells them apart.
  const key = `snarl.guided.${table.id}.${table.view.name}`;
  const [isOver, setOver] = useState(onDevice.get(key) !== null);
  const end = (): void => {
    onDevice.set(key, 'yes');
    setOver(true);
  };
  // In a fight it would push the fighter's actions off a phone.
  return isOver || table.fights.length > 0 ? null : <Checklist onEnd={end} />;
}
