import type { JSX } from 'preact';
import type { Values } from '../api/types';
import { useTable } from '../live/table';
import { VerbTile } from '../offers/VerbTile';
import { closeDialog } from '../parts/dialogs';
import type { PlacedVerb } from './otherVerbs';

interface Props {
  verb: PlacedVerb;
  /** It is shorter than the verb's own, so that the desk fits on a phone. */
  help: string;
  given?: Values;
}

/** The desk's button for a verb, if this game and this seat have it. */
export function DeskVerb({ verb, help, given }: Props): JSX.Element | null {
  const offer = useTable().verb(verb);
  return offer ? <VerbTile offer={{ ...offer, help }} given={given} onTap={closeDialog} /> : null;
}
