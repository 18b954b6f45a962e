import type { Fighter, Values } from '../api/types';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';

export interface LastAttack {
  target?: string;
  with?: string;
  range?: string;
  fire?: string;
}

/**
 * Whom a character last attacked, and with what. One who has not yet attacked starts from the last target of the
 * same side, so that the GM need not pick it again for each of a crowd. A target who has fallen is forgotten.
 */
export function useLastAttack(who: Fighter | undefined): [LastAttack, (values: Values) => void] {
  const table = useTable();
  const [own, setOwn] = useRemembered<LastAttack>(`attack by ${who?.id}`);
  const [sides, setSides] = useRemembered<string>(`target of ${who?.side ?? who?.id}`);
  const target = [own?.target, sides]
    .map((name) => table.find(name))
    .find((each) => each && !each.down && each.id !== who?.id);
  const remember = (values: Values): void => {
    const attack = values as LastAttack;
    setOwn({ target: attack.target, with: attack.with, range: attack.range, fire: attack.fire });
    setSides(attack.target);
  };
  const range = target?.name === own?.target ? own?.range : undefined;
  return [{ target: target?.name, with: own?.with, range, fire: own?.fire }, remember];
}
