import './Traits.css';
import type { JSX } from 'preact';
import type { Item } from '../../api/types';
import { useTable } from '../../live/table';
import { type Character, detailsOf, groupOf, itemOf } from '../../live/useCharacter';
import { openVerb } from '../../offers/act';
import { Dots } from '../../parts/Dots';
import { ItemList } from '../../parts/ItemList';
import { Section } from '../../parts/Section';
import { title } from '../../parts/words';
import { type Ability, abilitiesOf, type Category, categoriesOf, traitKeys } from './categories';

/** Each category's adjectives and abilities, with what is lost struck out. Tapping an ability starts a challenge. */
export function Traits({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet, name: who } = character;
  const abilities = abilitiesOf(sheet).filter((ability) => ability.most > 0);
  const others = abilities.filter(({ category = '' }) => !traitKeys.includes(category));
  // The retests that can be picked are the abilities.
  const retests = groupOf(sheet, 'retests')?.items?.filter((item) => !item.pick) ?? [];

  const drawAdjective = ({ name, number = 0, max = 0 }: Item): JSX.Element => (
    <li key={name}>
      <span>{title(name)}</span> <Dots rating={max} now={number} places={0} />
    </li>
  );
  const drawAbility = ({ key, name, left, most }: Ability): JSX.Element => (
    <button key={key} type="button" onClick={() => openVerb(table, 'challenge', { who, ability: key })}>
      <span>{name}</span> <Dots rating={most} now={left} places={0} />
    </button>
  );
  const drawCategory = (category: Category): JSX.Element => {
    const { key, name } = category;
    const group = groupOf(sheet, key);
    const lines = detailsOf(sheet, `${key}-adjectives`)[0]?.items ?? [itemOf(group, 'traits')];
    return (
      <div key={key} class="panel category">
        <h3>
          {name} <span>{`${category.left} of ${category.most} left`}</span>
        </h3>
        <ul>{[...lines, itemOf(group, 'form')].flatMap((item) => (item ? drawAdjective(item) : []))}</ul>
        <div class="abilities">{abilities.filter((ability) => ability.category === key).map(drawAbility)}</div>
      </div>
    );
  };
  return (
    <>
      {abilities.length > 0 && <small>Tap an ability to start a challenge with it. Each dot buys a retest.</small>}
      <div class="categories">
        {categoriesOf(sheet)
          .filter(({ key }) => traitKeys.includes(key))
          .map(drawCategory)}
      </div>
      {others.length > 0 && (
        <Section name="Other abilities">
          <div class="abilities">{others.map(drawAbility)}</div>
        </Section>
      )}
      {retests.length > 0 && <ItemList group={{ title: 'Other retests', items: retests }} />}
    </>
  );
}
