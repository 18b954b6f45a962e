import './Chronicle.css';
import type { JSX } from 'preact';
import type { Character } from '../../live/useCharacter';
import { useRemembered } from '../../live/useRemembered';
import { Projects } from './projects/Projects';
import { isPlayed, projectOf } from './sheet';
import { Stores } from './stores/Stores';

/** What a character does between fights, in as many parts as the table plays. One is shown at a time. */
export function Chronicle({ character }: { character: Character }): JSX.Element | null {
  const { sheet } = character;
  const [chosen, choose] = useRemembered<string>('part of the chronicle');
  const hacks = isPlayed(sheet, 'hacking');
  const viruses = isPlayed(sheet, 'viruses');
  const computing = hacks === viruses ? 'Hacks and viruses' : hacks ? 'Hacks' : 'Viruses';
  // A project that was under way when its rules were switched off can still be abandoned.
  const parts = [
    { name: computing, Part: Projects, isOn: hacks || viruses || projectOf(sheet)?.isRunning },
    { name: 'Stores and trade', Part: Stores, isOn: isPlayed(sheet, 'resources') },
  ].filter((part) => part.isOn);
  const shown = parts.find((part) => part.name === chosen) ?? parts[0];
  if (!shown) {
    return null;
  }
  return (
    <section class="panel tw-chronicle" aria-label="The chronicle">
      <div class="tw-parts">
        {parts.map(({ name }) => (
          <button key={name} type="button" aria-pressed={name === shown.name} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      <shown.Part character={character} />
    </section>
  );
}
