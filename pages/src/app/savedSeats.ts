// The seats that this device remembers. Each tab has a seat of its own.

export interface SavedSeat {
  code: string;
  label: string;
}

// Devices hold these keys from earlier releases, so they must not change.
const tokenKey = 'snarl.token';
const seatsKey = 'snarl.seats';
const mostSeats = 20;

export function currentToken(): string | null {
  return sessionStorage.getItem(tokenKey);
}

export function savedSeats(): SavedSeat[] {
  return JSON.parse(localStorage.getItem(seatsKey) ?? '[]');
}

/** Makes a seat this tab's, and remembers it. */
export function saveSeat(seat: SavedSeat): void {
  const others = savedSeats().filter((other) => other.label !== seat.label && other.code !== seat.code);
  sessionStorage.setItem(tokenKey, seat.code);
  localStorage.setItem(seatsKey, JSON.stringify([seat, ...others].slice(0, mostSeats)));
}

export function forgetSeat(code: string | null): void {
  if (code === currentToken()) {
    sessionStorage.removeItem(tokenKey);
  }
  localStorage.setItem(seatsKey, JSON.stringify(savedSeats().filter((seat) => seat.code !== code)));
}
