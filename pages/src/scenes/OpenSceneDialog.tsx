import type { JSX } from 'preact';
import { isPocket } from '../app/site';
import { useSeats } from '../gm/useSeats';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { isSameWord } from '../offers/fields/keys';
import { useForm, type VerbProps } from '../offers/useForm';
import { Chip } from '../parts/Chip';
import { Section } from '../parts/Section';
import { count } from '../parts/words';
import { PeopleField } from './PeopleField';

/** Opens a scene beside the others: its title, its storyteller and its people. */
export function OpenSceneDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const { seats } = useSeats();
  const others = (seats ?? []).filter((seat) => seat.gm && !isSameWord(seat.name, table.seat.name));
  const teller = form.values.storyteller ?? undefined;
  const people = count([form.values.with ?? []].flat().length, 'character');
  const chip = (label: string, storyteller?: string): JSX.Element => (
    <Chip key={label} isOn={teller === storyteller} onTap={() => form.change({ storyteller })}>
      {label}
    </Chip>
  );
  return (
    <FormDialog
      form={form}
      shown={['title', 'with', 'storyteller']}
      submit="Open the scene"
      outlook={teller ? `${teller} runs it, with ${people}.` : `You go over to it, with ${people}.`}
    >
      <FormField form={form} name="title" />
      <Section name="Who runs it">
        <div class="wrap" data-param="storyteller">
          {chip('You')}
          {others.map(({ name }) => chip(name, name))}
        </div>
        {!isPocket && seats && others.length === 0 && (
          <small>To hand it to another storyteller, first invite them as a GM, under Seats.</small>
        )}
      </Section>
      <Section name="Who is in it">
        <PeopleField form={form} name="with" cast={table.cast} />
      </Section>
    </FormDialog>
  );
}
