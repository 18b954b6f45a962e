// Who this tab is, and which address it shows.
import { signal } from '@preact/signals';
import { api, send } from '../api/client';
import { asFailure, type Failure } from '../api/failure';
import { retry } from '../api/retry';
import type { Schemas, Seat } from '../api/types';
import { currentToken, forgetSeat, savedSeats, saveSeat } from './savedSeats';
import { isPocket } from './site';

export interface Session {
  code: string;
  seat: Seat;
  isHost: boolean;
  tables: Schemas['Table'][];
}

/** It is undefined until that is known, and null for someone with no seat. */
export const session = signal<Session | null | undefined>(undefined);
/** Why a seat could not be taken, or was lost. */
export const seatFailure = signal<Failure | undefined>(undefined);
/** The part of the address from the #. */
export const place = signal<string>(location.hash);

const invitationPrefix = '#join/';

async function admit(code: string): Promise<Session> {
  const headers = { Authorization: `Bearer ${code}` };
  const [who, list] = await Promise.all([
    send(api.GET('/api/v1/session', { headers })),
    send(api.GET('/api/v1/tables', { headers })),
  ]);
  const tables = list ?? [];
  if (!isPocket) {
    saveSeat({ code, label: who.host ? 'Host of every table' : `${who.seat.name} at ${tables[0]?.name}` });
  }
  return { code, seat: who.seat, isHost: who.host, tables };
}

/** Takes the seat of a code. It keeps trying while the server is out of reach, since the code is shown only once. */
async function sit(code: string): Promise<void> {
  const keepTrying = (failure: Failure): boolean => {
    seatFailure.value = failure;
    return true;
  };
  try {
    session.value = await retry(() => admit(code), keepTrying);
    seatFailure.value = undefined;
  } catch (thrown) {
    seatFailure.value = asFailure(thrown);
    session.value ??= null;
    if (seatFailure.value.status === 401) {
      forgetSeat(code);
    }
  }
}

/** Changes the address without a new step in the history. */
function replacePlace(hash: string): void {
  history.replaceState(null, '', hash || location.pathname);
  place.value = hash;
}

/** Takes a seat by its code or its link, as it was typed or pasted, and goes to its table. */
export async function join(typed: string): Promise<void> {
  const code = (typed.split(invitationPrefix).at(-1) ?? '').replace(/[^\w -]/g, '');
  await sit(code);
  const seated = session.value;
  const table = seated?.code === code && !seated.isHost ? seated.tables[0] : undefined;
  // This also takes the code out of the address bar.
  replacePlace(table ? `#table/${table.id}` : '');
}

/** Reads the list of tables again. */
export async function refreshSession(): Promise<void> {
  if (session.value) {
    await sit(session.value.code);
  }
}

/** Forgets this tab's seat on this device. */
export function leave(): void {
  forgetSeat(currentToken());
  session.value = null;
  replacePlace('');
}

/** Leaves a table that will no longer have this seat, and says why. */
export async function showOut(failure: Failure): Promise<void> {
  if (failure.status === 401) {
    leave();
  } else if (session.value?.isHost) {
    await refreshSession();
  } else {
    // The seat stays saved, since a deleted table can be brought back.
    session.value = null;
  }
  replacePlace('');
  seatFailure.value = failure;
}

function followAddress(): void {
  place.value = location.hash;
  if (location.hash.startsWith(invitationPrefix)) {
    void join(location.hash);
  }
}

/** Takes the seat of the address, or else the one that this tab or this device had. */
export function startSession(): void {
  addEventListener('hashchange', followAddress);
  const saved = savedSeats();
  const known = currentToken() ?? (saved.length === 1 ? saved[0]?.code : undefined);
  if (location.hash.startsWith(invitationPrefix)) {
    followAddress();
  } else if (!known) {
    session.value = null;
  } else if (location.hash) {
    void sit(known);
  } else {
    void join(known);
  }
}

/** Takes the pocket's one seat, which needs no code. */
export async function sitAtDevice(): Promise<void> {
  addEventListener('hashchange', followAddress);
  place.value = location.hash;
  await sit('');
  // The address of a table that is gone would open the next one to be restored, in the middle of restoring it.
  const isThere = session.value?.tables.some(({ id }) => place.value === `#table/${id}`);
  if (place.value.startsWith('#table/') && !isThere) {
    replacePlace('');
  }
}
