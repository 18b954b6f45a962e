import type { JSX } from 'preact';
import { Earnings } from '../../chronicle/Earnings';
import { Renown } from '../../chronicle/Renown';
import type { Character } from '../../live/useCharacter';

/** What a character has earned. */
export function RenownTab({ character }: { character: Character }): JSX.Element {
  return (
    <>
      <Renown character={character} />
      <Earnings character={character} />
    </>
  );
}
