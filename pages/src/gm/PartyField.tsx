import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../live/table';
import { wordsOf } from '../offers/fields/control';
import { Field } from '../offers/fields/Field';
import type { Form } from '../offers/useForm';
import { CastPicker } from './CastPicker';
import { partyOf } from './cast';

/** A form's several characters, who are most often the players' own. The rest of the cast is one tap away. */
export function PartyField({ form, name, label }: { form: Form; name: string; label: string }): JSX.Element | null {
  const table = useTable();
  const param = form.param(name);
  const names = wordsOf((form.values[name] ?? undefined) as string[] | undefined);
  const picked = table.idsByName(names);
  const [first] = useState(() => [...picked, ...partyOf(table.cast).map((who) => who.id)]);
  const [showsAll, setShowsAll] = useState(first.length === 0);
  const cast = table.cast.filter((who) => showsAll || first.includes(who.id));
  const pick = (ids: string[]): void => form.change({ [name]: table.namesByID(ids) });
  if (!param) {
    return null;
  }
  return (
    <Field param={{ ...param, label, help: undefined }} value={names} mistake={form.mistake} onChange={() => undefined}>
      <CastPicker cast={cast} picked={picked} onChange={pick} />
      {cast.length < table.cast.length && (
        <button type="button" class="quiet start-over" onClick={() => setShowsAll(true)}>
          Show the others
        </button>
      )}
    </Field>
  );
}
