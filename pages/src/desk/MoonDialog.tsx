import './desk.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { Section } from '../parts/Section';
import { Tile } from '../parts/Tile';
import { Moon } from '../table/Moon';

/** Setting the moon: a phase in one tap, or a date from which it moves with the clock. */
export function MoonDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const present = table.view.facts?.find((fact) => fact.key === 'moon')?.word;
  const date = String(form.values.when ?? '');
  return (
    <FormDialog form={form} shown={['when']} submit={null}>
      <div class="tiles">
        {form.param('when')?.choices?.map((phase) => (
          <Tile
            key={phase.value}
            class="moon-tile"
            label={phase.label}
            help={phase.help}
            isOn={phase.value === present}
            onTap={() => form.submit({ when: phase.value }, phase)}
          >
            <Moon phase={phase.value} />
          </Tile>
        ))}
      </div>
      <Section name="Or follow the real moon">
        <div class="row">
          <input
            type="date"
            class="grow"
            aria-label="Today’s date in the story"
            value={date}
            onChange={(event) => form.change({ when: event.currentTarget.value })}
          />
          <button type="button" disabled={!date} onClick={() => form.submit()}>
            Follow it
          </button>
        </div>
        <small>Give today’s date in the story, and the moon moves with the game clock.</small>
      </Section>
    </FormDialog>
  );
}
