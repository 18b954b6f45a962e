import { type Signal, signal } from '@preact/signals';
import { inTab } from '../app/storage';
import { useTable } from './table';

const kept = new Map<string, Signal<unknown>>();

function signalOf<T>(key: string): Signal<T | undefined> {
  const known = kept.get(key) ?? signal(JSON.parse(inTab.get(key) ?? 'null') ?? undefined);
  kept.set(key, known);
  return known as Signal<T | undefined>;
}

/**
 * State that outlives its component and a reload of the tab, such as a form's work or the last attack.
 * Components that use one name share it. Setting undefined forgets it.
 */
export function useRemembered<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  const table = useTable();
  const key = `snarl.${table.id}.${table.seat.name}.${name}`;
  const state = signalOf<T>(key);
  const remember = (value: T | undefined): void => {
    state.value = value;
    inTab.set(key, JSON.stringify(value ?? null));
  };
  return [state.value, remember];
}
