import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice } from '../api/types';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { ChoiceControl } from '../offers/fields/ChoiceControl';
import { matching } from '../offers/fields/control';
import { needsApproval } from '../offers/figures';
import { useForm, type VerbProps } from '../offers/useForm';
import { Fold } from '../parts/Fold';
import { SearchBox } from '../parts/SearchBox';
import { Tile } from '../parts/Tile';
import { AdjectiveField } from './AdjectiveField';
import { Experience } from './Experience';

/** The parameters that describe a gift or rite which is not in the table's data. */
const unlistedParams = ['level', 'rite', 'outside'];

/** Spending experience. What can be bought now comes first, each with its price. */
export function AdvanceDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const who = useTable().find(form.values.who);
  const [search, setSearch] = useState('');
  const param = form.param('what');
  const what = (form.values.what ?? undefined) as string | undefined;
  const chosen = param?.choices?.find((choice) => choice.value === what);
  const typed = search.trim();
  const found = matching(param?.choices ?? [], typed);
  const open = found.filter((choice) => !choice.barred);
  const barred = found.filter((choice) => choice.barred);
  const isOwn = what !== undefined && !chosen;
  const lowestLevel = form.param('level')?.kind === 'choice' ? form.param('level')?.choices?.[0]?.value : 1;
  const choose = (value: unknown): void => form.change({ what: value, level: undefined, rite: undefined });
  const list = (choices: Choice[]): JSX.Element | undefined =>
    param && <ChoiceControl param={{ ...param, choices }} value={what} onChange={choose} />;
  const submit = needsApproval(form.offer) ? 'Ask the GM' : 'Buy it';
  const outlook = chosen && `${chosen.label}: ${chosen.help}`;
  if (chosen?.takes?.includes('adjective')) {
    return (
      <FormDialog form={form} submit={submit} shown={['what', 'adjective', ...unlistedParams]} outlook={outlook}>
        <AdjectiveField form={form} category={chosen.label} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      form={form}
      submit={submit}
      shown={['what', 'adjective', ...(isOwn ? unlistedParams : [])]}
      outlook={outlook}
    >
      {who && <Experience who={who} />}
      <SearchBox label="Find a trait, gift or rite" value={search} onChange={setSearch} />
      {found.length === 0 && typed && (
        <Tile
          label={`Learn “${typed}”`}
          help="A gift or rite that the table’s data lacks."
          isOn={what === typed}
          onTap={() => form.change({ what: typed, level: form.values.level ?? lowestLevel })}
        />
      )}
      {isOwn && unlistedParams.map((name) => <FormField key={name} form={form} name={name} />)}
      <div class="stack" data-param="what">
        {open.length > 0 && list(open)}
        {barred.length > 0 && (
          <Fold name="Out of reach for now" mustShow={open.length === 0}>
            {list(barred)}
          </Fold>
        )}
      </div>
    </FormDialog>
  );
}
