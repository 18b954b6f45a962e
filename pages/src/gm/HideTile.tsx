import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { closeDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { isHidden } from './cast';

/** Hides characters, or reveals them if any is hidden. It closes its dialog. */
export function HideTile({ cast }: { cast: Fighter[] }): JSX.Element {
  const table = useTable();
  const hidden = !cast.some(isHidden);
  const values = { who: cast.map((who) => who.name), keys: { hidden } };
  return (
    <Tile
      label={hidden ? 'Hide' : 'Reveal'}
      help={hidden ? 'The players no longer see them.' : 'The players see them from now on.'}
      onTap={() => act(table, { verb: 'set', values }, undefined, closeDialog)}
    />
  );
}
