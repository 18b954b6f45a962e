import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { GeneralForm } from '../../offers/GeneralForm';
import type { VerbProps } from '../../offers/useForm';
import { CheckDialog } from './CheckDialog';

/** A character's roll is a check. With no character, the general form rolls any dice. */
export function RollDialog(props: VerbProps): JSX.Element {
  const who = useTable().find(props.given.who);
  return who ? <CheckDialog {...props} who={who} /> : <GeneralForm {...props} />;
}
