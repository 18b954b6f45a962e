import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { type Character, detailsOf, groupOf, itemOf } from '../../live/useCharacter';
import { openVerb } from '../../offers/act';
import { openDialog } from '../../parts/dialogs';
import { ItemList } from '../../parts/ItemList';
import { Section } from '../../parts/Section';
import { listOf } from '../../parts/words';
import { detailsPlayedBy, PersonalDetailsDialog } from './PersonalDetailsDialog';
import { isPlayed } from './sheet';

/** Merits, languages and pregnancy, with the GM's ways to change them. */
export function PersonalDetails({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet } = character;
  const merits = detailsOf(sheet, 'merit');
  const languages = isPlayed(sheet, 'languages') && groupOf(sheet, 'languages');
  const pregnancy = isPlayed(sheet, 'pregnancy') && groupOf(sheet, 'pregnant');
  const played = detailsPlayedBy(sheet);
  return (
    <>
      {merits.length > 0 && (
        <Section name="Merits">
          {merits.map((merit, index) => (
            <div key={index}>
              <b>{[merit.title, itemOf(merit, 'of')?.value].filter(Boolean).join(': ')}</b>
              <p class="hint">{itemOf(merit, 'help')?.value}</p>
            </div>
          ))}
        </Section>
      )}
      {languages && <ItemList group={languages} />}
      {pregnancy && <ItemList group={pregnancy} />}
      {table.isGM && played.length > 0 && (
        <div class="wrap">
          <button type="button" onClick={() => openDialog(<PersonalDetailsDialog sheet={sheet} />)}>
            Change {listOf(played)}…
          </button>
          {isPlayed(sheet, 'merits') && (
            <button type="button" data-verb="equip" onClick={() => openVerb(table, 'equip', { who: character.name })}>
              {table.labelOf('equip')}…
            </button>
          )}
        </div>
      )}
    </>
  );
}
