import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { useCharacter } from '../../live/useCharacter';
import { Field } from '../../offers/fields/Field';
import type { Form } from '../../offers/useForm';

/** A roll's difficulty, which steps from the usual one. A task may have its own, so it then starts blank. */
export function Difficulty({ form, who }: { form: Form; who: Fighter }): JSX.Element | null {
  const usual = useCharacter(who)?.sheet.check?.difficulty;
  const param = form.param('difficulty');
  if (!param) {
    return null;
  }
  return (
    <Field
      param={{ ...param, help: undefined, value: form.values.task ? undefined : usual }}
      value={form.values.difficulty ?? undefined}
      mistake={form.mistake}
      onChange={(difficulty) => form.change({ difficulty })}
    />
  );
}
