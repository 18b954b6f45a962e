import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { closeDialogs } from '../parts/dialogs';
import { listOf } from '../parts/words';
import { namesIn } from './cast';
import { WhoField } from './WhoField';

/** Asks before characters are removed. Whatever dialog it was opened from is about them, so that closes too. */
export function RemoveDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { onDone: closeDialogs });
  const names = namesIn(form.values);
  return (
    <FormDialog form={form} name="Remove from the game" shown={['who']} submit="Remove" isShort={'who' in props.given}>
      <WhoField form={form} />
      {names.length > 0 && <p>{listOf(names)} will leave the table, sheet and all. Undo takes this back.</p>}
    </FormDialog>
  );
}
