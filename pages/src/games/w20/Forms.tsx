import type { JSX } from 'preact';
import type { Group, Item, Sheet } from '../../api/types';
import { detailsOf, itemOf } from '../../live/useCharacter';
import { Section } from '../../parts/Section';

/** The attributes that each form changes, as along the foot of a paper sheet. */
export function Forms({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const forms = detailsOf(sheet, 'form');
  const attributes = detailsOf(sheet, 'attributes')[0]?.items ?? [];
  const changed = attributes.filter(({ key = '' }) => forms.some((form) => itemOf(form, key)));
  if (changed.length === 0) {
    return null;
  }
  const ratingIn = (form: Group, attribute: Item): number =>
    (itemOf(form, attribute.key ?? '') ?? attribute).number ?? 0;
  return (
    <Section name="Forms">
      <table class="forms">
        <thead>
          <tr>
            <td />
            {changed.map(({ name }) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {forms.map((form) => (
            <tr key={form.title} aria-current={itemOf(form, 'form')?.word === sheet.shape_key}>
              <th scope="row">{form.title}</th>
              {changed.map((attribute) => (
                <td key={attribute.key}>{ratingIn(form, attribute)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
