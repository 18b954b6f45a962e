import type { JSX } from 'preact';
import type { Scene } from '../api/types';
import { namesIn } from '../gm/cast';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { PeopleField } from './PeopleField';
import { isIn, mentionOf } from './scenes';

/** Brings characters to a scene, from any of the others. */
export function BringDialog({ scene, ...props }: VerbProps & { scene: Scene }): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const count = namesIn(form.values).length;
  return (
    <FormDialog
      form={form}
      name={`Who goes to ${mentionOf(scene.title)}?`}
      shown={['who']}
      submit={count > 0 ? `Bring ${count}` : 'Bring them'}
    >
      <PeopleField form={form} name="who" cast={table.cast.filter((who) => !isIn(who, scene))} />
    </FormDialog>
  );
}
