import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { useCharacter } from '../live/useCharacter';
import { VerbTile } from '../offers/VerbTile';
import { Section } from '../parts/Section';

/** The commands that can answer a question, such as the attack of one who holds an action. */
export function CuttingIn({ who, verbs }: { who: Fighter; verbs: string[] }): JSX.Element | null {
  const table = useTable();
  const character = useCharacter(who);
  const offers = character?.offers.filter(
    (offer) => verbs.includes(offer.verb) && !offer.barred && table.verb(offer.verb),
  );
  if (!offers?.length) {
    return null;
  }
  return (
    <Section name="Or cut in">
      <div class="tiles">
        {offers.map((offer) => (
          <VerbTile key={offer.verb} offer={offer} given={{ who: who.name }} isBrief />
        ))}
      </div>
    </Section>
  );
}
