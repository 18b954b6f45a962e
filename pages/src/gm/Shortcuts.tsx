import './gm.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Shortcut } from './cast';
import { withGroup } from './cast';

interface Props {
  groups: Shortcut[];
  /** The ids of those who are picked. */
  picked: string[];
  prefix?: ComponentChildren;
  onChange(picked: string[]): void;
}

/** Buttons that each pick a whole group, or drop it. */
export function Shortcuts({ groups, picked, prefix, onChange }: Props): JSX.Element | null {
  if (groups.length === 0) {
    return null;
  }
  return (
    <div class="tools shortcuts">
      {groups.map(({ label, members }) => {
        const ids = members.map((who) => who.id);
        const isWhole = ids.every((id) => picked.includes(id));
        return (
          <button key={label} type="button" aria-pressed={isWhole} onClick={() => onChange(withGroup(picked, ids))}>
            {prefix}
            {label}
          </button>
        );
      })}
    </div>
  );
}
