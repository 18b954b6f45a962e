import type { JSX } from 'preact';
import type { Terms } from '../../api/types';
import { useOffer } from '../../live/useOffer';
import type { Form } from '../../offers/useForm';
import { Tile } from '../../parts/Tile';
import { type Ability, type Category, stakeText } from './categories';

interface Props {
  form: Form;
  category: Category;
  ability?: Ability;
  awaitsOdds: boolean;
}

/** A button that calls the challenge. It says what it costs, what is at stake, and its chance if that is no secret. */
export function BidTile({ form, category, ability, awaitsOdds }: Props): JSX.Element {
  const last = { [category.key]: true, ...(ability && { ability: ability.key }) };
  const ofCategory: Terms = form.param(category.key)?.choices?.[0] ?? {};
  const isChosen = ability !== undefined && ability.key === form.values.ability;
  // A power or a house rule may count the ability, so it cannot borrow the odds of its category.
  const needsOwnOdds = ability !== undefined && !isChosen && ofCategory.odds !== undefined;
  const own = useOffer(needsOwnOdds ? { verb: form.verb, values: { ...form.values, ...last } } : null, 'own');
  const terms = needsOwnOdds ? { ...ofCategory, odds: own.offer?.odds } : ofCategory;
  return (
    <Tile
      class={isChosen && !terms.barred ? 'primary' : undefined}
      label={(ability ?? category).name}
      help={stakeText(category, ability)}
      terms={terms}
      awaitsOdds={awaitsOdds}
      onTap={() => form.submit(last, terms)}
    />
  );
}
