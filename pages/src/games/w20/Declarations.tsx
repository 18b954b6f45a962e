import type { JSX } from 'preact';
import type { Choice, Selection } from '../../api/types';
import { useTable } from '../../live/table';
import { allowed, type Character, detailsOf } from '../../live/useCharacter';
import { paramOf, useOffer } from '../../live/useOffer';
import { act } from '../../offers/act';
import { VerbTile } from '../../offers/VerbTile';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';

/** The card of all that is declared before anyone acts. Each way to spend Rage is one tap. */
export function Declarations({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const who = character.name;
  const has = (key: string): boolean => character.glance.meters?.some((meter) => meter.key === key) === true;
  // Whoever has Essence has its Rage only as a rating.
  const hasRage = has('rage') && !has('essence');
  const canShift = hasRage && detailsOf(character.sheet, 'form').length > 0;
  const buying = { verb: 'rage-actions', values: { who } };
  const shifting = { verb: 'shift', values: { who, rage: true } };
  const counts = paramOf(useOffer(hasRage ? buying : null).offer, 'count')?.choices ?? [];
  const forms = paramOf(useOffer(canShift ? shifting : null).offer, 'form')?.choices ?? [];
  const others = ['ignore-pain', 'split', 'declare'].flatMap((verb) => allowed(character, verb) ?? []);

  const tile = (selection: Selection, name: string, choice: Choice, label: string): JSX.Element => {
    const chosen = { ...selection, values: { ...selection.values, [name]: choice.value } };
    const terms = { cost: choice.cost };
    return (
      <Tile
        key={choice.value}
        class={choice.barred && 'dim'}
        label={label}
        terms={terms}
        verb={selection.verb}
        onTap={() => act(table, chosen, choice)}
      />
    );
  };
  // Three places are always kept, so that buying an action does not close the row up.
  const shownCounts = counts.filter((choice, index) => !choice.barred || index < 3);
  return (
    <section class="panel declarations" aria-label="Declarations">
      {counts.length > 0 && (
        <Section name="Buy extra actions">
          <div class="tiles small">
            {shownCounts.map((choice) => tile(buying, 'count', choice, `+${choice.label}`))}
          </div>
        </Section>
      )}
      {forms.length > 0 && (
        <Section name="Shift at once">
          <div class="tiles small">{forms.map((choice) => tile(shifting, 'form', choice, choice.label))}</div>
        </Section>
      )}
      <div class="tiles">
        {others.map((offer) => (
          <VerbTile key={offer.verb} offer={offer} given={{ who }} />
        ))}
      </div>
      {counts.length + others.length === 0 && <p class="hint">There is nothing to declare.</p>}
    </section>
  );
}
