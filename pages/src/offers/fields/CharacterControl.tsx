import type { JSX } from 'preact';
import { groupsOf } from '../../gm/cast';
import { Shortcuts } from '../../gm/Shortcuts';
import { useTable } from '../../live/table';
import { Chip } from '../../parts/Chip';
import { classes } from '../../parts/words';
import { afterTap, type ControlProps, wordsOf } from './control';

export function CharacterControl({ param, value, onChange }: ControlProps<string | string[]>): JSX.Element {
  const table = useTable();
  const free = (param.choices ?? []).filter((choice) => !choice.barred).flatMap(({ id }) => table.find(id) ?? []);
  const groups = param.many || param.several ? groupsOf(free).filter(({ members }) => members.length > 1) : [];
  const picked = wordsOf(value).flatMap((name) => table.find(name)?.id ?? []);
  const pick = (ids: string[]): void => onChange(ids.flatMap((id) => table.find(id)?.name ?? []));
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
