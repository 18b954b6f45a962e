import type { JSX } from 'preact';
import type { Group, Item } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { useTable } from '../../live/table';
import { type Character, detailsOf, groupOf, itemOf } from '../../live/useCharacter';
import { act } from '../../offers/act';
import { Section } from '../../parts/Section';
import { capital, count, duration } from '../../parts/words';

function dailyGain(stress: Group): string {
  const celestial = numberOf(stress, 'celestial');
  return celestial > 0 ? `${celestial} Celestial` : `${numberOf(stress, 'primal')} Primal`;
}

/** What time will change: lasting stresses, which the GM can end, wounds, and penalties. */
export function StressAndWounds({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet } = character;
  const stresses = detailsOf(sheet, 'stress');
  const wounds = detailsOf(sheet, 'wound');
  const penalties: Item[] = groupOf(sheet, 'timed')?.items?.filter((item) => item.key === 'effect') ?? [];

  const drawStress = (stress: Group, index: number): JSX.Element => {
    const label = itemOf(stress, 'label')?.value;
    const relieve = { verb: 'relieve', values: { who: character.name, source: stress.title } };
    return (
      <div key={index} class="row">
        <p class="grow">
          <b>{label}</b> gives {dailyGain(stress)} a day, next in {duration(numberOf(stress, 'next-in'))}.
        </p>
        {table.isGM && (
          <button type="button" aria-label={`End it: ${label}`} data-verb="relieve" onClick={() => act(table, relieve)}>
            End it
          </button>
        )}
      </div>
    );
  };
  return (
    <>
      {stresses.length > 0 && <Section name="Every day">{stresses.map(drawStress)}</Section>}
      <Section name="Wounds">
        {wounds.map((wound, index) => (
          <p key={index}>
            <b>{count(numberOf(wound, 'points'), 'point')}.</b> With care, one heals in{' '}
            {duration(numberOf(wound, 'heals-in'))}.
          </p>
        ))}
        {wounds.length === 0 && <p>Unhurt.</p>}
      </Section>
      {penalties.length > 0 && (
        <Section name="For now">
          {penalties.map(({ name, value }, index) => (
            <p key={index}>
              <b>{capital(name)}:</b> {value}.
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
