import type { JSX } from 'preact';
import type { Choice, Fighter, Param } from '../../api/types';
import type { Shortcut } from '../../gm/cast';
import { groupsOf } from '../../gm/cast';
import { Shortcuts } from '../../gm/Shortcuts';
import { type Table, useTable } from '../../live/table';
import { Chip } from '../../parts/Chip';
import { byGroup, classes } from '../../parts/words';
import { afterTap, type ControlProps, wordsOf } from './control';

/** A player is sent no other character's side or pack, and has only the choices' own groups to go by. */
function shortcutsOf(table: Table, param: Param): Shortcut[] {
  const free = (param.choices ?? []).filter((choice) => !choice.barred);
  const castOf = (choices: Choice[]): Fighter[] => choices.flatMap(({ id }) => table.find(id) ?? []);
  const headed = byGroup(free, (choice) => choice.group).map(([label, some]) => ({ label, members: castOf(some) }));
  const groups = [...groupsOf(castOf(free)), ...(table.isGM ? [] : headed)];
  return groups.filter(({ label, members }) => label && members.length > 1);
}

export function CharacterControl({ param, value, onChange }: ControlProps<string | string[]>): JSX.Element {
  const table = useTable();
  const groups = param.many || param.several ? shortcutsOf(table, param) : [];
  const picked = table.idsByName(wordsOf(value));
  const pick = (ids: string[]): void => onChange(table.namesByID(ids));
  return (
    <>
      <Shortcuts groups={groups} picked={picked} onChange={pick} />
      <div class="wrap">
        {param.choices?.map((choice) => {
          const who = table.find(choice.id);
          return (
            <Chip
              key={choice.value}
              isOn={wordsOf(value).includes(choice.value)}
              isDim={choice.barred !== undefined}
              onTap={() => onChange(afterTap(param, value, choice.value))}
            >
              <span class={classes(who?.down && 'fallen')}>{choice.label}</span>{' '}
              <small>{who?.down ? 'down' : (who?.side ?? choice.group?.toLowerCase())}</small>
            </Chip>
          );
        })}
        {!param.choices?.length && <small>There is nobody to choose.</small>}
      </div>
    </>
  );
}
