import type { Param, Values } from '../../api/types';
import { wordsOf } from '../../offers/fields/control';
import { heldBy, isSameWord } from '../../offers/fields/keys';

/** The change to a sheet's keys that puts an entry on the list which offers it. It is undefined if no list does. */
export function keysToGive(keys: Param[], name: string, isWeapon: boolean): Values | undefined {
  // A weapon and a power can share a name, as a klaive does.
  const lists = keys.filter((key) => key.many && (key.name === 'weapons') === isWeapon);
  for (const list of lists) {
    const choice = list.choices?.find(({ value }) => isSameWord(value, name));
    if (choice) {
      const others = wordsOf(heldBy(list) as string[] | undefined).filter((word) => !isSameWord(word, name));
      return { [list.name]: [...others, choice.value] };
    }
  }
  return undefined;
}
