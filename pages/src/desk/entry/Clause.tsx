import type { JSX } from 'preact';
import type { Param, Values } from '../../api/types';
import { CrossButton } from '../../parts/CrossButton';
import { OneOf } from './OneOf';
import { PartControl } from './PartControl';
import { partsOfClause, withPart } from './values';

interface Props {
  fields: Param[];
  clause: Values;
  /** Undefined removes the clause. */
  onChange(clause: Values | undefined): void;
}

/** More choices than this are picked from a list, to keep a clause short. */
const mostSideBySide = 2;

/** One thing that a test asks, with the parts that go with it. */
export function Clause({ fields, clause, onChange }: Props): JSX.Element {
  const [fact] = fields;
  const label = fact?.choices?.find((choice) => choice.value === clause[fact.name])?.label;
  return (
    <div class="subparts field">
      <div class="part">
        <b class="grow part-name">{label}</b>
        <CrossButton label={`Remove the test of ${label}`} onTap={() => onChange(undefined)} />
      </div>
      {partsOfClause(fields, clause).map((part) => {
        const Control = part.choices && part.choices.length <= mostSideBySide ? OneOf : PartControl;
        return (
          <Control
            key={part.name}
            field={part}
            value={clause[part.name] ?? part.choices?.[0]?.value}
            onChange={(value) => onChange(withPart(clause, part.name, value))}
          />
        );
      })}
    </div>
  );
}
