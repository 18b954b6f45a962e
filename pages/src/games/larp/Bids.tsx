import type { JSX } from 'preact';
import type { Sheet, Terms, Values } from '../../api/types';
import type { Form } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { type Ability, abilitiesOf, bidText, type Category, categoriesOf, leftText } from './categories';

/** The buttons that call a challenge. Each names its category in the command, and says what it bids. */
export function Bids({ form, sheet }: { form: Form; sheet: Sheet }): JSX.Element {
  const categories = categoriesOf(sheet);
  const abilities = abilitiesOf(sheet);
  const chosen = abilities.find((ability) => ability.key === form.values.ability);

  const drawBid = (category: Category, label: string, more: string, values: Values = {}, style = ''): JSX.Element => {
    const terms: Terms = form.param(category.key)?.choices?.[0] ?? {};
    return (
      <Tile
        key={`${category.key} ${label}`}
        class={terms.barred ? undefined : style}
        label={label}
        help={bidText(category)}
        terms={terms}
        onTap={() => form.submit({ ...values, [category.key]: true }, terms)}
      >
        {' '}
        <small>{more}</small>
      </Tile>
    );
  };
  const drawCategory = (category: Category): JSX.Element => drawBid(category, category.name, leftText(category));
  const drawAbility = (ability: Ability, style?: string): JSX.Element => {
    const category = categories.find(({ key }) => key === ability.category);
    const values = { ability: ability.key };
    if (!category) {
      const help = 'Choose what to bid with it.';
      return <Tile key={ability.key} label={`${ability.name}…`} help={help} onTap={() => form.change(values)} />;
    }
    return drawBid(category, ability.name, `Levels: ${leftText(ability)}`, values, style);
  };

  const own = abilities.filter((ability) => ability.most > 0);
  const hasUsual = categories.some(({ key }) => key === chosen?.category);
  return (
    <>
      {chosen && hasUsual && drawAbility(chosen, 'primary')}
      {!chosen && own.length > 0 && (
        <Section name="With an ability">
          <div class="tiles">{own.map((ability) => drawAbility(ability))}</div>
        </Section>
      )}
      <Section name={chosen ? `Other bids with ${chosen.name}` : 'With no ability'}>
        <div class="tiles">{categories.filter(({ key }) => key !== chosen?.category).map(drawCategory)}</div>
      </Section>
    </>
  );
}
