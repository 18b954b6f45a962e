import type { JSX } from 'preact';
import type { Sheet, Values } from '../../api/types';
import { FormDialog } from '../../offers/FormDialog';
import { KeyField } from '../../offers/fields/KeyField';
import { withoutEarlyMistake } from '../../offers/mistakes';
import { useForm } from '../../offers/useForm';
import { listOf } from '../../parts/words';
import { MeritsField } from './MeritsField';
import { isPlayed } from './sheet';

/** The keys of a sheet, by the group of house rules that they belong to. */
const keysOf = {
  merits: ['merits'],
  languages: ['languages'],
  pregnancy: ['pregnant', 'trimester', 'final-days'],
};

type Detail = keyof typeof keysOf;

export function detailsPlayedBy(sheet: Sheet): Detail[] {
  return (Object.keys(keysOf) as Detail[]).filter((rule) => isPlayed(sheet, rule));
}

/** The few keys that the house rules add, without the rest of the sheet's form. */
export function PersonalDetailsDialog({ sheet }: { sheet: Sheet }): JSX.Element {
  const rules = detailsPlayedBy(sheet);
  // Going by the id keeps this form's work apart from that of the whole sheet's.
  const form = withoutEarlyMistake(useForm({ verb: 'set', given: { who: sheet.id } }));
  const all = form.param('keys')?.fields ?? [];
  const fields = rules.flatMap((rule) => keysOf[rule]).flatMap((key) => all.find(({ name }) => name === key) ?? []);
  const keys = form.values.keys as Values | undefined;
  const change = (changed: Values | undefined): void => form.change({ keys: changed });
  return (
    <FormDialog form={form} name={`${sheet.name}: ${listOf(rules)}`} shown={['keys']} submit="Save">
      {fields.map((field) =>
        field.name === 'merits' ? (
          <MeritsField
            key={field.name}
            sheet={sheet}
            param={field}
            value={(keys?.merits ?? field.value) as string[] | undefined}
            mistake={form.mistake}
            onChange={(merits) => change({ ...keys, merits })}
          />
        ) : (
          <KeyField key={field.name} param={field} value={keys} mistake={form.mistake} onChange={change} />
        ),
      )}
    </FormDialog>
  );
}
