import type { JSX } from 'preact';
import type { Param, Values } from '../../api/types';
import type { Mistake } from '../../offers/useForm';
import { CrossButton } from '../../parts/CrossButton';
import { Problem } from '../../parts/Problem';
import { classes } from '../../parts/words';
import { AddPart } from './AddPart';
import { PartControl } from './PartControl';

interface Props {
  fields: Param[];
  values: Values;
  mistake?: Mistake;
  /** What the button says that adds a rare part. */
  adding: string;
  /** Undefined removes the part. */
  onChange(name: string, value: unknown): void;
}

/** Some keys of an entry, or the parts of one key. A rare one is shown only once it has been added. */
export function Parts({ fields, values, mistake, adding, onChange }: Props): JSX.Element {
  const shown = fields.filter((field) => !field.rare || field.name in values);
  const others = fields.filter((field) => !shown.includes(field));
  return (
    <>
      {shown.map((field) => {
        const isAtFault = mistake?.field === field.name;
        return (
          <div key={field.name} class={classes('field', isAtFault && 'at-fault')} data-param={field.name}>
            <div class="part">
              <div class="grow field">
                <PartControl
                  field={field}
                  value={values[field.name]}
                  onChange={(value) => onChange(field.name, value)}
                />
              </div>
              {field.rare && (
                <CrossButton label={`Remove ${field.label}`} onTap={() => onChange(field.name, undefined)} />
              )}
            </div>
            {isAtFault && <Problem text={mistake.text} />}
          </div>
        );
      })}
      {others.length > 0 && <AddPart label={adding} fields={others} onAdd={onChange} />}
    </>
  );
}
