import { useEffect } from 'preact/hooks';
import { api, send } from '../api/client';
import type { Failure } from '../api/failure';
import type { Schemas } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';

export type SeatStatus = Schemas['SeatStatus'];

export interface SeatList {
  /** The last list that was read, so that it can be drawn at once. */
  seats?: SeatStatus[];
  failure?: Failure;
  /** Tells everyone who shows the list that a code was made or revoked, which the log does not. */
  reload(): void;
}

/** The table's seats, for the GM. */
export function useSeats(): SeatList {
  const table = useTable();
  const [seats, remember] = useRemembered<SeatStatus[]>('seats');
  const [edition = 0, setEdition] = useRemembered<number>('edition of seats');
  const read = async (): Promise<SeatStatus[]> =>
    (await send(api.GET('/api/v1/tables/{id}/seats', { params: table.params }))) ?? [];
  const played = table.cast.filter((who) => who.players).map((who) => [who.name, who.players]);
  const { data, failure } = useLoad(read, [edition, played], table.feed.watch);
  useEffect(() => data && remember(data), [data]);
  return { seats: data ?? seats, failure, reload: () => setEdition(edition + 1) };
}
