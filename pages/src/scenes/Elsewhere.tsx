import type { JSX } from 'preact';
import type { Fighter, Scene } from '../api/types';
import { useTable } from '../live/table';
import { Fold } from '../parts/Fold';
import { Section } from '../parts/Section';
import { isIn, mentionOf } from './scenes';

/** The people of the scenes that a storyteller does not run, folded away under their own. */
export function Elsewhere({ rows }: { rows(cast: Fighter[]): JSX.Element }): JSX.Element | null {
  const table = useTable();
  const others = table.scenes.filter((scene) => !scene.followed);
  if (!table.isGM || others.length === 0) {
    return null;
  }
  const fold = (scene: Scene): JSX.Element => {
    const there = table.cast.filter((who) => isIn(who, scene));
    return (
      <Fold key={scene.key} name={`In ${mentionOf(scene.title)} (${there.length})`}>
        {rows(there)}
      </Fold>
    );
  };
  return <Section name="Other scenes">{others.map(fold)}</Section>;
}
