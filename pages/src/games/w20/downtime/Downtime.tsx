import type { JSX } from 'preact';
import { KeptAction } from '../../../character/KeptAction';
import { useTable } from '../../../live/table';
import type { Character } from '../../../live/useCharacter';
import { DowntimeLeft } from './DowntimeLeft';

const pastimes = ['rest', 'meditate', 'project'];

/** What a character can do with time of their own. */
export function Downtime({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  return (
    <>
      <DowntimeLeft sheet={character.sheet} />
      <div class="tiles">
        {pastimes
          .flatMap((verb) => table.verb(verb) ?? [])
          .map((outline) => (
            <KeptAction key={outline.verb} character={character} outline={outline} isMain={false} isBrief={false} />
          ))}
      </div>
    </>
  );
}
