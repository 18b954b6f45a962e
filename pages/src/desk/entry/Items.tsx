import type { JSX } from 'preact';
import type { Values } from '../../api/types';
import { AddPart } from './AddPart';
import type { PartProps } from './PartControl';
import { Parts } from './Parts';
import { fieldsOfItem, withPart } from './values';

/** The server gives an item that no form can show as text, which goes back as it came. */
type Item = Values | string;

/** A list of steps, modifiers or the like, each on a card. */
export function Items({ field, value, onChange }: PartProps): JSX.Element {
  const items = (value || []) as Item[];
  const fields = fieldsOfItem(field);
  // An item starts with what it does. If it has no such choice, it starts empty.
  const starts = fields.filter((part) => part.rare && part.group !== fields.at(-1)?.group);
  const adding = `Add to the ${field.label.toLowerCase()}`;
  return (
    <>
      <b class="part-name">{field.label}</b>
      {items.map((item, index) => (
        <div key={index} class="item-card field">
          {typeof item === 'string' ? (
            <p class="hint">This form cannot show this one, so it stays as it is.</p>
          ) : (
            <Parts
              fields={fields}
              values={item}
              adding="More"
              onChange={(name, part) => onChange(items.with(index, withPart(item, name, part)))}
            />
          )}
          <button
            type="button"
            class="quiet remove-item"
            aria-label={`Remove number ${index + 1} of the ${field.label.toLowerCase()}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            Remove
          </button>
        </div>
      ))}
      {starts.length > 0 ? (
        <AddPart label={adding} fields={starts} onAdd={(name, part) => onChange([...items, { [name]: part }])} />
      ) : (
        <button type="button" class="add-part" onClick={() => onChange([...items, {}])}>
          {adding}
        </button>
      )}
    </>
  );
}
