import type { JSX } from 'preact';
import { namesIn } from '../gm/cast';
import { useTable } from '../live/table';
import { GeneralForm } from '../offers/GeneralForm';
import type { VerbProps } from '../offers/useForm';
import { BringDialog } from './BringDialog';
import { WhereTo } from './WhereTo';

/** Asks for whichever half of a move is not given: who goes, or where to. */
export function EnterDialog(props: VerbProps): JSX.Element {
  const scene = useTable().scenes.find(({ key }) => key === props.given.scene);
  const names = namesIn(props.given);
  if (scene) {
    return <BringDialog {...props} scene={scene} />;
  }
  return names.length === 1 ? <WhereTo name={names[0]} /> : <GeneralForm {...props} />;
}
