import type { Fighter } from '../../../api/types';
import { distinct } from '../../../gm/cast';
import { isSameWord } from '../../../offers/fields/keys';

export function packsOf(cast: Fighter[]): string[] {
  return distinct(cast.flatMap((who) => who.pack ?? []));
}

export function membersOf(cast: Fighter[], pack: string): Fighter[] {
  return cast.filter((who) => who.pack !== undefined && isSameWord(who.pack, pack));
}
