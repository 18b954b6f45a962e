import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { GeneralForm } from '../../offers/GeneralForm';
import type { VerbProps } from '../../offers/useForm';
import { GrowthDialog } from './GrowthDialog';

/** Prices depend on the character, so with none there is only the general form. */
export function AdvanceDialog(props: VerbProps): JSX.Element {
  const who = useTable().find(props.given.who);
  return who ? <GrowthDialog {...props} who={who} /> : <GeneralForm {...props} />;
}
