import type { JSX } from 'preact';
import { Actions } from '../../character/Actions';
import { OtherGroups } from '../../character/OtherGroups';
import { Portrait } from '../../character/Portrait';
import { Powers } from '../../character/Powers';
import type { Character } from '../../live/useCharacter';

export function PlainScreen({ character }: { character: Character }): JSX.Element {
  return (
    <>
      <Portrait who={character.glance} summary={character.sheet.summary} />
      <Actions character={character} always={['attack', 'roll']} />
      <Powers character={character} />
      <OtherGroups sheet={character.sheet} except={[]} />
    </>
  );
}
