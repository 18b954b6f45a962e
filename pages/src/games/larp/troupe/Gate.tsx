import '../../../offers/fields/List.css';
import './troupe.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fighter } from '../../../api/types';
import { isDead, partyOf } from '../../../gm/cast';
import { useTable } from '../../../live/table';
import { showFailure } from '../../../offers/act';
import { folded } from '../../../offers/fields/keys';
import { Dialog } from '../../../parts/Dialog';
import { Fold } from '../../../parts/Fold';
import { showNotice } from '../../../parts/notice';
import { SearchBox } from '../../../parts/SearchBox';
import { Tile } from '../../../parts/Tile';
import { byName } from '../../../parts/words';

/** One who was signed in here, and the entry that says so. */
interface Arrival {
  name: string;
  entry?: string;
}

/** The troupe by name. A tap signs a character in, and the list stays open for the next. */
export function Gate(): JSX.Element {
  const table = useTable();
  const [search, setSearch] = useState('');
  const [arrivals, setArrivals] = useState<Arrival[]>([]);
  const living = table.cast.filter((who) => !isDead(who)).toSorted(byName);
  const party = partyOf(living);
  const troupe = party.length > 0 ? party : living;
  const extras = living.filter((who) => !troupe.includes(who));
  const signedIn = living.filter((who) => who.signed_in);
  const awaited = troupe.filter((who) => !who.signed_in);
  const last = arrivals.at(-1);

  // Signing in means the same whatever the screen shows, so each of several quick taps counts.
  const signIn = async ({ name, signed_in: hasCome }: Fighter): Promise<void> => {
    if (hasCome) {
      showNotice(`${name} has signed in already.`);
      return;
    }
    const selection = { verb: 'sign-in', values: { who: [name] } };
    try {
      const { id: entry } = await table.giveNext(selection);
      setArrivals((earlier) => [...earlier, { name, entry }]);
      setSearch('');
    } catch (thrown) {
      showFailure(thrown, selection);
    }
  };
  const takeBack = async (arrival: Arrival): Promise<void> => {
    try {
      await table.giveNext({ verb: 'undo', values: { entry: arrival.entry } });
      setArrivals((earlier) => earlier.filter((other) => other !== arrival));
    } catch (thrown) {
      showFailure(thrown);
    }
  };
  const isFound = (who: Fighter): boolean =>
    [who.name, ...(who.players ?? [])].some((name) => folded(name).includes(folded(search)));
  const tiles = (cast: Fighter[]): JSX.Element => (
    <div class="tiles arrivals">
      {cast.filter(isFound).map((who) => (
        <Tile
          key={who.id}
          label={who.name}
          help={who.players?.join(', ')}
          class="ticked"
          isOn={who.signed_in === true}
          onTap={() => signIn(who)}
        />
      ))}
    </div>
  );
  const footer = (
    <div class="row arrivals-foot">
      <p class="grow" aria-live="polite">
        <b>{`${signedIn.length} signed in`}</b> <small>{`${awaited.length} to come`}</small>
      </p>
      {last && (
        <button type="button" onClick={() => takeBack(last)}>
          Undo {last.name}
        </button>
      )}
    </div>
  );
  return (
    <Dialog name="The gate" isWide footer={footer}>
      <p class="hint">Tap each one who comes. That refreshes them, and counts the night.</p>
      <SearchBox label="Find a character or a player" value={search} onChange={setSearch} />
      {tiles(troupe)}
      {!living.some(isFound) && <p class="empty">Nobody is found.</p>}
      {extras.some(isFound) && (
        <Fold name="Characters with no player" mustShow={search !== ''}>
          {tiles(extras)}
        </Fold>
      )}
    </Dialog>
  );
}
