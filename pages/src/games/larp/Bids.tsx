import type { JSX } from 'preact';
import type { Sheet } from '../../api/types';
import { useTable } from '../../live/table';
import type { Form } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { BidTile } from './BidTile';
import { type Ability, abilitiesOf, categoriesOf } from './categories';

/** The ways to call a challenge: with an ability, which brings its category, or with a category alone. */
export function Bids({ form, sheet }: { form: Form; sheet: Sheet }): JSX.Element {
  const table = useTable();
  const target = table.find(form.values.target);
  const awaitsOdds = !form.values.result && (!target || table.plays(target));
  const categories = categoriesOf(sheet);
  const abilities = abilitiesOf(sheet);
  const chosen = abilities.find((ability) => ability.key === form.values.ability);
  const own = abilities.filter((ability) => ability.most > 0);
  const usual = categories.find(({ key }) => key === chosen?.category);
  const others = categories.filter((category) => category !== usual);

  const drawAbility = (ability: Ability): JSX.Element => {
    const { key, name } = ability;
    const category = categories.find((each) => each.key === ability.category);
    if (!category) {
      const help = 'Choose what to bid with it.';
      return <Tile key={key} label={`${name}…`} help={help} onTap={() => form.change({ ability: key })} />;
    }
    return <BidTile key={key} form={form} awaitsOdds={awaitsOdds} category={category} ability={ability} />;
  };
  return (
    <>
      <small>
        Whoever loses the challenge loses their bid.{' '}
        {awaitsOdds && 'The chances leave out any retest that must be asked for.'}
      </small>
      {usual && <BidTile form={form} awaitsOdds={awaitsOdds} category={usual} ability={chosen} />}
      {!chosen && own.length > 0 && (
        <Section name="With an ability">
          <div class="tiles">{own.map(drawAbility)}</div>
        </Section>
      )}
      <Section name={chosen ? `Other bids with ${chosen.name}` : 'With no ability'}>
        <div class="tiles">
          {others.map((category) => (
            <BidTile key={category.key} form={form} awaitsOdds={awaitsOdds} category={category} />
          ))}
        </div>
      </Section>
    </>
  );
}
