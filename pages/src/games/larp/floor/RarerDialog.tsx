import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { Chip } from '../../../parts/Chip';
import { Dialog } from '../../../parts/Dialog';
import { Section } from '../../../parts/Section';
import { Tile } from '../../../parts/Tile';
import { type BlowProps, useBlow } from './useBlow';

/** The rarer results, and the bystander who stepped in. With a bystander, it lists the results that are left. */
export function RarerDialog(blow: BlowProps): JSX.Element {
  const { actor, target } = blow;
  const form = useBlow(blow);
  const { by } = form.values;
  const fight = useTable().fightOf(actor);
  const bystanders = fight?.order?.filter((who) => !who.down && who.id !== actor.id && who.id !== target.id) ?? [];
  const all = form.param('result')?.choices ?? [];
  const open = all.filter((choice) => !choice.barred);
  const rarer = all.filter((choice) => choice.group);
  const results = by && open.length > 0 ? open : rarer;
  const tiles = results.map((choice) => (
    <Tile
      key={choice.value}
      label={choice.label}
      help={choice.help}
      terms={{ barred: choice.barred }}
      onTap={() => form.submit({ result: choice.value }, choice)}
    />
  ));
  return (
    <Dialog name="Rarer results" footer={form.isWhole && tiles}>
      {bystanders.length > 0 && (
        <Section name={`If someone stepped in for ${target.name}`}>
          <div class="wrap" data-param="by">
            {bystanders.map(({ id, name }) => (
              <Chip key={id} isOn={name === by} onTap={() => form.change({ by: name === by ? undefined : name })}>
                {name}
              </Chip>
            ))}
          </div>
        </Section>
      )}
    </Dialog>
  );
}
