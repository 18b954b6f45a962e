import type { JSX } from 'preact';
import { Tabbed } from '../../chronicle/Tabbed';
import type { Character } from '../../live/useCharacter';
import { Projects } from './projects/Projects';
import { isPlayed, projectOf } from './sheet';
import { Stores } from './stores/Stores';

/** What a character does between fights, in as many parts as the table plays. One is shown at a time. */
export function Chronicle({ character }: { character: Character }): JSX.Element {
  const { sheet } = character;
  const hacks = isPlayed(sheet, 'hacking');
  const viruses = isPlayed(sheet, 'viruses');
  const computing = hacks === viruses ? 'Hacks and viruses' : hacks ? 'Hacks' : 'Viruses';
  // A project that was under way when its rules were switched off can still be abandoned.
  const parts = [
    { name: computing, Part: Projects, isOn: hacks || viruses || projectOf(sheet)?.isRunning },
    { name: 'Stores and trade', Part: Stores, isOn: isPlayed(sheet, 'resources') },
  ].filter((part) => part.isOn);
  return <Tabbed name="The chronicle" character={character} parts={parts} />;
}
