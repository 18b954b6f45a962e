import type { Entry, Selection } from '../api/types';

/** A suggestion lapses after so many entries. It stays in the log. */
const recentEntries = 3;

interface Suggestion {
  id: string;
  reason?: string;
  selection: Selection;
}

/** Lists what the rules have lately suggested and nobody has taken up. Both it and the log are newest first. */
export function suggestedIn(log: Entry[]): Suggestion[] {
  // Once the GM moves the clock or the scene on, the moment for anything older has passed.
  const moved = log.findIndex((entry) => entry.notes?.some((note) => note.rule === 'table.clock'));
  const recent = log.slice(0, moved < 0 ? recentEntries : Math.min(moved + 1, recentEntries));
  return recent.flatMap((entry, place) => {
    const givenSince = recent.slice(0, place).map((later) => later.line);
    return (entry.notes ?? []).flatMap(({ suggestion, suggests, reason }, index) =>
      suggestion && !givenSince.includes(suggests)
        ? [{ id: `${entry.id} ${index}`, reason, selection: suggestion }]
        : [],
    );
  });
}
