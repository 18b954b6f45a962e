import type { Schemas } from '../api/types';
import { capital, count } from '../parts/words';

/** Says what an import would do. It is empty if nothing would change. */
export function importLabel(characters: Pick<Schemas['Imported'], 'outcome'>[]): string {
  const phrase = (verb: string, outcome: string): string[] => {
    const n = characters.filter((character) => character.outcome === outcome).length;
    return n > 0 ? [`${verb} ${count(n, 'character')}`] : [];
  };
  return capital([...phrase('add', 'added'), ...phrase('update', 'updated')].join(' and '));
}
