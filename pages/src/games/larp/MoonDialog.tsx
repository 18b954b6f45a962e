import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { LastChoice } from '../../offers/LastChoice';
import { useForm, type VerbProps } from '../../offers/useForm';

/** Setting the moon in one tap. It takes no date, since the game is played under the real one. */
export function MoonDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['when']} submit={null}>
      <LastChoice form={form} name="when" />
    </FormDialog>
  );
}
