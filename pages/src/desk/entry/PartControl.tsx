import type { JSX } from 'preact';
import type { Param, Values } from '../../api/types';
import { FlagControl } from '../../offers/fields/FlagControl';
import { TextControl } from '../../offers/fields/TextControl';
import { Amount } from './Amount';
import { Items } from './Items';
import { Measures } from './Measures';
import { Parts } from './Parts';
import { PickRow } from './PickRow';
import { TestControl } from './TestControl';
import { blank, withPart, wordsIn } from './values';

export interface PartProps {
  field: Param;
  value: unknown;
  onChange(value: unknown): void;
}

/** The control for a key of an entry, or for a part of one. It is compact, since a power has many. */
export function PartControl(props: PartProps): JSX.Element {
  const { field, value, onChange } = props;
  const help = field.help && <small>{field.help}</small>;
  switch (field.kind) {
    case 'flag':
      return (
        <>
          <FlagControl param={field} value={value === true} onChange={onChange} />
          {help}
        </>
      );
    case 'number':
      return <Amount {...props} />;
    case 'numbers':
      return <Measures {...props} />;
    case 'keys': {
      if (field.many) {
        return <Items {...props} />;
      }
      const parts = (value || {}) as Values;
      return (
        <>
          <b class="part-name">{field.label}</b>
          <div class="subparts field">
            <Parts
              fields={field.fields ?? []}
              values={parts}
              adding={`Add to the ${field.label.toLowerCase()}`}
              onChange={(name, part) => onChange(withPart(parts, name, part))}
            />
          </div>
        </>
      );
    }
    default:
      if (field.fields) {
        return <TestControl {...props} />;
      }
      if (field.choices?.length) {
        return <PickRow {...props} />;
      }
      return (
        <>
          <b class="part-name">{field.label}</b>
          <TextControl
            param={field}
            value={field.many ? wordsIn(value) : String(value ?? '')}
            onChange={(text) => onChange(text?.length ? text : blank)}
          />
          {help}
        </>
      );
  }
}
