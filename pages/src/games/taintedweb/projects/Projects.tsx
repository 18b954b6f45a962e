import './projects.css';
import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { type Character, groupOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { Tile } from '../../../parts/Tile';
import { duration } from '../../../parts/words';
import { DowntimeLeft } from '../../w20/downtime/DowntimeLeft';
import { isPlayed, projectOf } from '../sheet';
import { ProjectState } from './ProjectState';
import { Rest } from './Rest';
import { Viruses } from './Viruses';
import { Work } from './Work';

/** The hack or virus in hand, or the ways to start one; and what the earlier ones have left. */
export function Projects({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet } = character;
  const given = { who: character.name };
  const hacks = isPlayed(sheet, 'hacking');
  const viruses = isPlayed(sheet, 'viruses');
  const project = projectOf(sheet);
  const isShown = project && (project.isRunning || (project.isVirus ? viruses : hacks));
  const isWriting = project?.isRunning === true && project.isVirus;
  const lockouts = hacks ? groupOf(sheet, 'locked-out')?.items : [];
  const tile = (verb: string, help: string): JSX.Element => (
    <Tile label={`${table.labelOf(verb)}…`} help={help} verb={verb} onTap={() => openVerb(table, verb, given)} />
  );
  return (
    <>
      {isShown && <ProjectState sheet={sheet} project={project} />}
      {project?.isRunning ? (
        <Work id={sheet.id} project={project} />
      ) : (
        <div class="tiles tw-fill">
          {viruses && tile('virus', 'Choose its five ratings.')}
          {hacks && table.isGM && tile('hack', 'Set the network and its defence.')}
          {hacks && !table.isGM && <p class="hint tw-aside">To hack a network, tell the GM, who starts it for you.</p>}
        </div>
      )}
      {/* Rest is part of writing a virus. At other times, a finished one is wanted more. */}
      {viruses && !isWriting && <Viruses character={character} />}
      {viruses && <Rest character={character} isWriting={isWriting} />}
      {viruses && isWriting && <Viruses character={character} />}
      <DowntimeLeft sheet={sheet} />
      {lockouts?.map(({ name, number = 0 }, index) => (
        <p key={index} class="problem">
          Locked out of {name} for {duration(number)}.
        </p>
      ))}
    </>
  );
}
