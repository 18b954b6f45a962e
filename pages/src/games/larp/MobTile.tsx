import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { useTable } from '../../live/table';
import { VerbTile } from '../../offers/VerbTile';

/** Opens a mob's attack with one attacker picked. */
export function MobTile({ leader, onTap }: { leader: Fighter; onTap?(): void }): JSX.Element | null {
  const offer = useTable().verb('mob');
  if (!offer || leader.down) {
    return null;
  }
  return <VerbTile offer={offer} given={{ attackers: [leader.name] }} isBrief onTap={onTap} />;
}
