import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { byGroup } from '../../parts/words';
import { Effort, effortFlags } from './Effort';
import { Helpers } from './Helpers';

/** A variant of the game may have these. */
const circumstances = ['mindset', 'corrupted'];

/** Crossing the Gauntlet. Tapping the kind of place rolls, and the bare difficulties are folded away. */
export function StepSidewaysDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const hasPack = useTable().find(form.values.who)?.pack !== undefined;
  const groups = byGroup(form.param('gauntlet')?.choices ?? [], (choice) => choice.group);
  return (
    <FormDialog form={form} shown={['gauntlet', 'with', ...effortFlags, ...circumstances]} submit={null}>
      <Effort form={form} />
      {circumstances.map((name) => (
        <FormField key={name} form={form} name={name} />
      ))}
      {hasPack && <Helpers form={form} name="With packmates" />}
      {groups.map(([group, choices], index) => {
        const Part = index === 0 ? Section : Fold;
        return (
          <Part key={group} name={group}>
            <div class="tiles" data-param="gauntlet">
              {choices.map((choice) => (
                <Tile
                  key={choice.value}
                  label={choice.label}
                  help={choice.help}
                  terms={choice}
                  awaitsOdds
                  onTap={() => form.submit({ gauntlet: choice.value }, choice)}
                />
              ))}
            </div>
          </Part>
        );
      })}
    </FormDialog>
  );
}
