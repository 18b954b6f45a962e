import type { JSX } from 'preact';
import type { Fighter, Scene } from '../api/types';
import { CastPicker } from '../gm/CastPicker';
import { useTable } from '../live/table';
import { Fold } from '../parts/Fold';
import { isAtHand, isIn, mentionOf } from './scenes';

interface Props {
  cast: Fighter[];
  /** The ids of those who are picked. */
  picked: string[];
  onChange(picked: string[]): void;
}

/** Picks from the seat's own scene, with each other scene folded below it. */
export function PickerByScene({ cast, picked, onChange }: Props): JSX.Element {
  const { scenes } = useTable();
  const atHand = cast.filter((who) => isAtHand(who, scenes));
  const others = scenes.filter((scene) => !scene.followed && cast.some((who) => isIn(who, scene)));
  const fold = (scene: Scene, index: number): JSX.Element => {
    const there = cast.filter((who) => isIn(who, scene));
    return (
      <Fold
        key={scene.key}
        name={`From ${mentionOf(scene.title)} (${there.length})`}
        startsOpen={atHand.length === 0 && index === 0}
        mustShow={there.some((who) => picked.includes(who.id))}
      >
        <CastPicker cast={there} picked={picked} onChange={onChange} />
      </Fold>
    );
  };
  return (
    <>
      {atHand.length > 0 && <CastPicker cast={atHand} picked={picked} onChange={onChange} />}
      {others.map(fold)}
    </>
  );
}
