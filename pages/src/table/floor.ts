// When the GM's screen turns to the floor, in a game that has one.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Fight, Fighter } from '../api/types';
import { onDevice } from '../app/storage';
import { type Table, useTable } from '../live/table';

const habitKey = 'snarl.fights';

/** Where this device opens a fight: on the `floor`, or on the `sheet`. It is null until its GM has chosen. */
export const habit = signal<string | null>(onDevice.get(habitKey));

function turnTo(table: Table, tab: 'floor' | 'sheet'): void {
  habit.value = tab;
  onDevice.set(habitKey, tab);
  table.focus.showTab(tab);
}

export function openFloor(table: Table): void {
  turnTo(table, 'floor');
}

export function leaveFloor(table: Table): void {
  turnTo(table, 'sheet');
}

/** Whether the seat could turn to the floor now. */
export function hasFloor(table: Table): boolean {
  return table.isGM && table.game.Floor !== undefined && table.fights.length > 0;
}

export function isOnFloor(table: Table): boolean {
  return hasFloor(table) && table.focus.tab.value === 'floor';
}

/** Turns the screen as fights start and end. While the floor is shown, it returns the fight to show there. */
export function useFloor(chosen: Fighter | undefined): Fight | undefined {
  const table = useTable();
  const isOffered = hasFloor(table);
  useLayoutEffect(() => {
    if (isOffered && habit.peek() === 'floor') {
      table.focus.showTab('floor');
    } else if (table.focus.tab.peek() === 'floor') {
      table.focus.showTab('sheet');
    }
  }, [table, isOffered]);
  if (!isOnFloor(table)) {
    return undefined;
  }
  return (chosen && table.fightOf(chosen)) ?? table.fights[0];
}
