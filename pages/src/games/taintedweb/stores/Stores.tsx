import './stores.css';
import type { JSX } from 'preact';
import { numberOf } from '../../../chronicle/details';
import { useTable } from '../../../live/table';
import { type Character, detailsOf, groupOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { Section } from '../../../parts/Section';
import { Debts } from '../trade/Debts';
import { knownStoresOf, storesOf } from './holdings';
import { KnownStore } from './KnownStore';
import { OwnStore } from './OwnStore';

/** A character's stores and debts, and the stores of others that they have been shown. */
export function Stores({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet, name: who } = character;
  const stores = storesOf(sheet);
  const known = knownStoresOf(sheet);
  const living = groupOf(sheet, 'living')?.items?.[0]?.name;
  const hasCaches = numberOf(detailsOf(sheet, 'resources')[0], 'caches') === 1;
  const wayToRoom = table.isGM ? 'Tap Edit, and give them Resources under Abilities.' : 'Ask the GM for Resources.';
  const button = (verb: string): JSX.Element => (
    <button type="button" data-verb={verb} onClick={() => openVerb(table, verb, { who })}>
      {table.labelOf(verb)}…
    </button>
  );
  return (
    <>
      <div class="tw-buttons">
        {button('trade')}
        {hasCaches && button('cache')}
      </div>
      {stores.some((store) => store.goods.length > 0) && <small>Tap goods to take some out.</small>}
      {stores.map((store, index) => (
        <OwnStore key={store.name} who={who} store={store} isCache={index > 0} />
      ))}
      <p class="hint">{living ? `Has ${living}.` : `There is nowhere to keep goods. ${wayToRoom}`}</p>
      <Debts character={character} />
      {known.length > 0 && (
        <Section name="Others’ stores">
          {known.map((store, index) => (
            <KnownStore key={index} store={store} />
          ))}
        </Section>
      )}
    </>
  );
}
