// The seats that this device remembers. Each tab has a seat of its own.
import type { Sheet } from '../api/types';
import { inTab, onDevice } from './storage';

/** A player's sheet as it was last seen, for when there is no signal. */
export interface KeptSheet {
  sheet: Sheet;
  table: string;
  /** When it was last known to be right, as `Date.now` gives it. */
  at: number;
}

export interface SavedSeat {
  code: string;
  label: string;
  /** They are part of the seat, so that they are forgotten with it. */
  sheets?: KeptSheet[];
}

// Devices hold these keys from earlier releases, so they must not change.
const tokenKey = 'snarl.token';
const seatsKey = 'snarl.seats';
const mostSeats = 20;

export function currentToken(): string | null {
  return inTab.get(tokenKey);
}

export function savedSeats(): SavedSeat[] {
  return JSON.parse(onDevice.get(seatsKey) ?? '[]');
}

/** Makes a seat this tab's, and remembers it. */
export function saveSeat(seat: SavedSeat): void {
  const others = savedSeats().filter((other) => other.label !== seat.label && other.code !== seat.code);
  const known = savedSeats().find((other) => other.code === seat.code);
  inTab.set(tokenKey, seat.code);
  onDevice.set(seatsKey, JSON.stringify([{ ...known, ...seat }, ...others].slice(0, mostSeats)));
}

export function forgetSeat(code: string | null): void {
  if (code === currentToken()) {
    inTab.remove(tokenKey);
  }
  onDevice.set(seatsKey, JSON.stringify(savedSeats().filter((seat) => seat.code !== code)));
}

/** The sheets of this tab's seat. A tab that has not taken one gets those of the seat that was taken last. */
export function keptSheets(): KeptSheet[] {
  const code = currentToken();
  return savedSeats().find((seat) => code === null || seat.code === code)?.sheets ?? [];
}

function changeSheets(change: (sheets: KeptSheet[]) => KeptSheet[]): void {
  const seats = savedSeats();
  const own = seats.find((seat) => seat.code === currentToken());
  if (!own) {
    return;
  }
  own.sheets = change(own.sheets ?? []);
  onDevice.set(seatsKey, JSON.stringify(seats));
}

export function keepSheet(kept: KeptSheet): void {
  changeSheets((sheets) => [kept, ...sheets.filter(({ sheet }) => sheet.id !== kept.sheet.id)]);
}

/** Forgets the sheets of all but these characters, who are those that the seat still plays. */
export function keepOnlySheets(ids: string[]): void {
  changeSheets((sheets) => sheets.filter(({ sheet }) => ids.includes(sheet.id)));
}
