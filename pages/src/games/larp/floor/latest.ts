import type { Entry, Note } from '../../../api/types';

/** The rules whose notes only track the order, Rage and retests. The floor shows most of that already. */
const bookkeepingRules = ['table.turn', 'larp.initiative', 'larp.rage-action', 'larp.retest'];

function withoutBookkeeping(notes: Note[]): Note[] {
  // A recorded attack tells its own outcome, so all that the challenge adds is the lost bid.
  const isAttack = notes.some((note) => note.rule === 'larp.floor');
  return notes.filter(({ rule }) => !bookkeepingRules.includes(rule) && !(isAttack && rule === 'larp.challenge'));
}

/** What was done in the newest entry that tells anything, and what came of it. The log is newest first. */
export function latestNotes(log: Entry[]): Note[] {
  const told = log.map((entry) => entry.notes?.filter((note) => !note.detail && !note.suggests && !note.roll) ?? []);
  const notes = told.find((each) => each.length > 0) ?? [];
  const deeds = withoutBookkeeping(notes);
  return deeds.length > 0 ? deeds : notes;
}

/** The place of the note that must be seen: the first wound, or else the last note. */
export function outcomeIn(notes: Note[]): number {
  const wound = notes.findIndex((note) => note.rule === 'larp.health');
  return wound < 0 ? notes.length - 1 : wound;
}
