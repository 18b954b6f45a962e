import type { JSX } from 'preact';
import type { Group } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { useTable } from '../../live/table';
import { type Character, detailsOf, itemOf } from '../../live/useCharacter';
import { openVerb } from '../../offers/act';
import { classes, signed } from '../../parts/words';
import { detailOf, presentForm } from './sheet';

const kinds = [
  { key: 'trait', heading: 'Traits' },
  { key: 'skill', heading: 'Skills' },
  { key: 'specialization', heading: 'Specializations' },
];

/** Every rating in each form, with the present form's in bold. A tap rolls one. */
export function Ratings({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet } = character;
  const inKaijuForm = detailOf(sheet, 'eruption', 'in-kaiju-form');
  const forms = inKaijuForm ? ['human', 'kaiju'] : ['human'];
  const present = presentForm(sheet);

  const draw = (rating: Group): JSX.Element => {
    const trait = itemOf(rating, 'rating')?.word;
    const addsTo = itemOf(rating, 'adds-to')?.value;
    const write = addsTo ? signed : String;
    return (
      <button
        key={trait}
        type="button"
        class="rating"
        data-verb="roll"
        onClick={() => openVerb(table, 'roll', { who: character.name, trait })}
      >
        <span class="grow">
          {rating.title} {addsTo && <small>on {addsTo}</small>}
        </span>
        {forms.map((form) => (
          <span key={form} class={classes('score', form === present && 'present')}>
            <span class="unseen"> {form} </span>
            {write(numberOf(rating, form))}
          </span>
        ))}
      </button>
    );
  };
  return (
    <>
      {kinds.map(({ key, heading }) => (
        <div key={key} class="section">
          <div class="row">
            <h3 class="grow">{heading}</h3>
            {key === 'trait' && <small>{inKaijuForm ? 'Human, then Kaiju. Tap to roll.' : 'Tap to roll.'}</small>}
          </div>
          <div class="ratings">{detailsOf(sheet, key).map(draw)}</div>
        </div>
      ))}
    </>
  );
}
