import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { useTable } from '../../live/table';
import { paramOf, useOffer } from '../../live/useOffer';
import { GeneralForm } from '../../offers/GeneralForm';
import type { VerbProps } from '../../offers/useForm';
import { Dialog } from '../../parts/Dialog';
import { closeDialog, openDialog } from '../../parts/dialogs';
import { Fold } from '../../parts/Fold';
import { Problem } from '../../parts/Problem';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { byGroup } from '../../parts/words';
import { TerrainUseDialog } from './TerrainUseDialog';

/** The uses of terrain by price. If any is open, those that are barred are folded away. */
export function TerrainDialog({ verb, given }: VerbProps): JSX.Element {
  const table = useTable();
  const { offer } = useOffer({ verb, values: given });
  if (!given.who) {
    return <GeneralForm verb={verb} given={given} />;
  }
  const effects = paramOf(offer, 'effect')?.choices ?? [];
  const open = effects.filter((effect) => !effect.barred);
  const barred = effects.filter((effect) => effect.barred);
  const choose = (effect: Choice): void =>
    openDialog(
      <TerrainUseDialog verb={verb} given={{ ...given, effect: effect.value }} effect={effect} onDone={closeDialog} />,
    );
  const draw = (list: Choice[], tellsBars: boolean): JSX.Element[] =>
    byGroup(list, (effect) => effect.group).map(([price, uses]) => (
      <Section key={price} name={price}>
        <div class="tiles">
          {uses.map((effect) => (
            <Tile
              key={effect.value}
              class={effect.barred && 'dim'}
              label={`${effect.label}…`}
              help={effect.help}
              terms={tellsBars ? { barred: effect.barred } : undefined}
              onTap={() => choose(effect)}
            />
          ))}
        </div>
      </Section>
    ));
  return (
    <Dialog name={`${given.who}: ${table.labelOf(verb)}`} isWide>
      <Problem text={offer?.barred?.text} />
      {draw(open.length > 0 ? open : barred, false)}
      {open.length > 0 && barred.length > 0 && <Fold name="Not now">{draw(barred, true)}</Fold>}
    </Dialog>
  );
}
