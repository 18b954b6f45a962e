import type { JSX } from 'preact';
import type { Entry, Selection } from '../api/types';
import { useTable } from '../live/table';
import { useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';
import { act } from '../offers/act';
import { Tile } from '../parts/Tile';

/** A suggestion lapses after so many entries. It stays in the log. */
const recentEntries = 3;

interface Suggestion {
  id: string;
  reason?: string;
  selection: Selection;
}

function suggestionsOf(entry: Entry): Suggestion[] {
  return (entry.notes ?? []).flatMap(({ suggestion, reason }, index) =>
    suggestion ? [{ id: `${entry.id} ${index}`, reason, selection: suggestion }] : [],
  );
}

/** The first command that the rules have lately suggested, such as a Rage roll for a wound. */
export function Suggestions(): JSX.Element | null {
  const table = useTable();
  const [settled = [], setSettled] = useRemembered<string[]>('suggestions settled');
  const recent = table.feed.entries.slice(0, recentEntries).toReversed();
  // One that someone has taken up is the line of a later entry.
  const isTaken = (line: string | undefined): boolean => recent.some((entry) => entry.line === line);
  const untaken = recent.map((entry) => ({
    ...entry,
    notes: entry.notes?.map((note) => (isTaken(note.suggests) ? { ...note, suggestion: undefined } : note)) ?? [],
  }));
  const first = untaken
    .flatMap(suggestionsOf)
    .find(({ id, selection }) => !settled.includes(id) && table.verb(selection.verb));
  const { offer, isCurrent } = useOffer(first?.selection ?? null, true);
  if (!first || !offer || (offer.barred && isCurrent)) {
    return null;
  }
  const settle = (): void => setSettled([...settled.slice(-20), first.id]);
  const label = [offer.label, first.selection.values?.who].filter(Boolean).join(': ');
  return (
    <div key={first.id} class="suggestion">
      <Tile
        class="grow"
        label={label}
        help={first.reason}
        terms={offer}
        awaitsOdds
        onTap={() => act(table, first.selection, offer, settle)}
      />
      <button type="button" class="quiet" onClick={settle}>
        Skip
      </button>
    </div>
  );
}
