import type { JSX } from 'preact';
import type { Fighter, Question } from '../api/types';
import { allowed, useCharacter } from '../live/useCharacter';
import { VerbTile } from '../offers/VerbTile';
import { Section } from '../parts/Section';

/** The commands that can answer a question, such as the attack of one who holds an action. */
export function CuttingIn({ who, question }: { who: Fighter; question: Question }): JSX.Element | null {
  const character = useCharacter(who);
  const offers = character && question.verbs?.flatMap((verb) => allowed(character, verb) ?? []);
  if (!offers?.length) {
    return null;
  }
  return (
    <Section name="Or cut in">
      <div class="tiles" data-question={question.key}>
        {offers.map((offer) => (
          <VerbTile key={offer.verb} offer={offer} given={{ who: who.name }} />
        ))}
      </div>
    </Section>
  );
}
