import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { Chip } from '../../parts/Chip';
import { classes } from '../../parts/words';
import { afterTap, type ControlProps, wordsOf } from './control';

export function CharacterControl({ param, value, onChange }: ControlProps<string | string[]>): JSX.Element {
  const table = useTable();
  return (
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
  );
}
