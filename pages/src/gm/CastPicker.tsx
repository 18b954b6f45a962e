import './gm.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { Chip } from '../parts/Chip';
import { capital, classes, toggled } from '../parts/words';
import { isHidden, isOn, sidesOf, withGroup } from './cast';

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

/** Picks characters one by one, by side, or all at once. */
export function CastPicker({ cast, picked, barred = [], purpose, onChange }: Props): JSX.Element {
  const free = cast.filter((who) => !barred.includes(who.id));
  const prefix = purpose && <span class="unseen">{purpose}: </span>;
  const shortcut = (label: string, group: Fighter[]): JSX.Element => {
    const ids = group.map((who) => who.id);
    const isWhole = ids.length > 0 && ids.every((id) => picked.includes(id));
    return (
      <button key={label} type="button" aria-pressed={isWhole} onClick={() => onChange(withGroup(picked, ids))}>
        {prefix}
        {label}
      </button>
    );
  };
  return (
    <>
      {free.length > 1 && (
        <div class="tools shortcuts">
          {!purpose && shortcut('Everyone', free)}
          {sidesOf(free).map((side) =>
            shortcut(
              `All of ${capital(side)}`,
              free.filter((who) => isOn(who, side)),
            ),
          )}
        </div>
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
