import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { wordsOf } from '../offers/fields/control';
import type { Form } from '../offers/useForm';
import { PickerByScene } from './PickerByScene';

/** A form's several characters, who may be in any scene. */
export function PeopleField({ form, name, cast }: { form: Form; name: string; cast: Fighter[] }): JSX.Element {
  const table = useTable();
  const names = wordsOf((form.values[name] ?? undefined) as string[] | undefined);
  const picked = table.idsByName(names);
  const pick = (ids: string[]): void => form.change({ [name]: table.namesByID(ids) });
  return (
    <div class="stack" data-param={name}>
      <PickerByScene cast={cast} picked={picked} onChange={pick} />
      {cast.length === 0 && <p class="hint">There is nobody to choose.</p>}
    </div>
  );
}
