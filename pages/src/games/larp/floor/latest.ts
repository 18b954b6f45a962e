import type { Entry } from '../../../api/types';
import { sentence } from '../../../parts/words';

/** The rules that tell whose go it is, by the ends of their ids. The floor's heading says that already. */
const ofTheOrder = ['.turn', '.initiative'];

/** What the newest entry that tells anything says, without its working. The log is newest first. */
export function latestText(log: Entry[]): string {
  for (const entry of log) {
    const notes = (entry.notes ?? []).filter((note) => !note.detail && !note.suggests && !note.roll);
    const deeds = notes.filter((note) => !ofTheOrder.some((ending) => note.rule?.endsWith(ending)));
    if (notes.length > 0) {
      return (deeds.length > 0 ? deeds : notes).map((note) => sentence(note.text)).join(' ');
    }
  }
  return '';
}
