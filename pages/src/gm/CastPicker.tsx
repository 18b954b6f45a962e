import './gm.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { Chip } from '../parts/Chip';
import { classes, toggled } from '../parts/words';
import { groupsOf, isHidden } from './cast';
import { Shortcuts } from './Shortcuts';

interface Props {
  cast: Fighter[];
  /** The ids of those who are picked. */
  picked: string[];
  /** Those who are dim, and whom no shortcut picks. */
  barred?: string[];
  /** What they are picked for, where a dialog has a second list of the same names. */
  purpose?: string;
  onChange(picked: string[]): void;
}

/** Picks characters one by one, by side, pack or crowd, or all at once. */
export function CastPicker({ cast, picked, barred = [], purpose, onChange }: Props): JSX.Element {
  const free = cast.filter((who) => !barred.includes(who.id));
  const prefix = purpose && <span class="unseen">{purpose}: </span>;
  const everyone = purpose ? [] : [{ label: 'Everyone', members: free }];
  return (
    <>
      {free.length > 1 && (
        <Shortcuts groups={[...everyone, ...groupsOf(free)]} picked={picked} prefix={prefix} onChange={onChange} />
      )}
      <div class="wrap">
        {cast.map((who) => (
          <Chip
            key={who.id}
            isOn={picked.includes(who.id)}
            isDim={barred.includes(who.id)}
            onTap={() => onChange(toggled(picked, who.id))}
          >
            {prefix}
            <span class={classes(who.down && 'fallen')}>{who.name}</span>{' '}
            <small>{[who.side, who.down && 'down', isHidden(who) && 'hidden'].filter(Boolean).join(', ')}</small>
          </Chip>
        ))}
      </div>
    </>
  );
}
