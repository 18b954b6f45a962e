import './gm.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { openDialog } from '../parts/dialogs';
import { CharacterMenu } from './CharacterMenu';
import { commonVerbs } from './commonVerbs';

/** The GM's buttons on a character's sheet. */
export function CharacterTools({ who }: { who: Fighter }): JSX.Element {
  const table = useTable();
  return (
    <div class="tools">
      {Object.entries(commonVerbs).map(([verb, label]) => (
        <button key={verb} type="button" data-verb={verb} onClick={() => openVerb(table, verb, { who: who.name })}>
          {label}
        </button>
      ))}
      <button type="button" onClick={() => openDialog(<CharacterMenu id={who.id} />)}>
        More…
      </button>
    </div>
  );
}
