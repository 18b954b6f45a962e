import type { JSX } from 'preact';
import { Tabbed } from '../../chronicle/Tabbed';
import type { Character } from '../../live/useCharacter';
import { detailsOf } from '../../live/useCharacter';
import { Downtime } from './downtime/Downtime';
import { Healing } from './downtime/Healing';
import { ProjectCard } from './downtime/ProjectCard';
import { projectsOf } from './downtime/projects';
import { Pack } from './pack/Pack';
import { RenownTab } from './RenownTab';

/** A character's projects, and one line of tabs for the rest of what happens between fights. */
export function BetweenFights({ character }: { character: Character }): JSX.Element {
  const { glance, sheet } = character;
  const parts = [
    { name: 'Downtime', Part: Downtime },
    ...(glance.pack ? [{ name: 'Pack', Part: Pack }] : []),
    { name: detailsOf(sheet, 'renown').length > 0 ? 'Renown' : 'Earnings', Part: RenownTab },
  ];
  return (
    <>
      <Healing sheet={sheet} />
      <Tabbed name="Between fights" character={character} parts={parts} startsShut />
      {projectsOf(sheet).map((task) => (
        <ProjectCard key={task.name} character={character} task={task} />
      ))}
    </>
  );
}
