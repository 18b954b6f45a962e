import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { Chip } from '../parts/Chip';

interface Props {
  who: Fighter | undefined;
  /** For a game that has no dice. */
  label?: string;
}

/** Switches whether Snarl asks for the faces of each of a character's rolls. It stays as it is left. */
export function RealDice({ who, label = 'Real dice' }: Props): JSX.Element | null {
  const table = useTable();
  if (!who) {
    return null;
  }
  const keys = { rolls: who.real_dice ? 'engine' : 'physical' };
  return (
    <Chip isOn={who.real_dice === true} onTap={() => act(table, { verb: 'set', values: { who: who.name, keys } })}>
      {label}
    </Chip>
  );
}
