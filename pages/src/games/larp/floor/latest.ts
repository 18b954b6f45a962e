import type { Entry, Note } from '../../../api/types';
import { sentence } from '../../../parts/words';

/** The rules whose notes keep the books: the order, Rage and retests. The floor shows most of that already. */
const ofTheBooks = ['table.turn', 'larp.initiative', 'larp.rage-action', 'larp.retest'];

function deedsIn(notes: Note[]): Note[] {
  // A recorded attack tells its own outcome, so all that the challenge adds is the lost bid.
  const isAttack = notes.some((note) => note.rule === 'larp.floor');
  return notes.filter(({ rule }) => !ofTheBooks.includes(rule) && !(isAttack && rule === 'larp.challenge'));
}

/** What was done in the newest entry that tells anything, and what came of it. The log is newest first. */
export function latestText(log: Entry[]): string {
  const told = log.map((entry) => entry.notes?.filter((note) => !note.detail && !note.suggests && !note.roll) ?? []);
  const notes = told.find((each) => each.length > 0) ?? [];
  const deeds = deedsIn(notes);
  return (deeds.length > 0 ? deeds : notes).map((note) => sentence(note.text)).join(' ');
}
