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
  /** What it is called, if not by the verb's label. */
  label?: string;
  given?: Values;
}

/** The desk's button for a verb, if this game and this seat have it. */
export function DeskVerb({ verb, help, label, given }: Props): JSX.Element | null {
  const offer = useTable().verb(verb);
  return offer ? (
    <VerbTile offer={{ ...offer, help, label: label ?? offer.label }} given={given} onTap={closeDialog} />
  ) : null;
}
