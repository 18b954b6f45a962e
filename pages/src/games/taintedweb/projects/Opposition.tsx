import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { othersIn } from '../../../offers/choices';
import { NumberControl } from '../../../offers/fields/NumberControl';
import type { Form } from '../../../offers/useForm';
import { Chip } from '../../../parts/Chip';
import { Section } from '../../../parts/Section';
import { classes } from '../../../parts/words';

interface Props {
  form: Form;
  heading: string;
  /** The names of the parameters for an admin, and for the dice of a program. Only one can be given. */
  admin: string;
  dice: string;
  /** What such a program is called. */
  program: string;
}

/** Where a program's dice start from, before they are stepped. */
const firstDice = 5;

/** Who or what stands against a hack or a virus. A second tap takes a choice back. */
export function Opposition({ form, heading, admin, dice, program }: Props): JSX.Element {
  const table = useTable();
  const param = form.param(dice);
  const isProgram = typeof form.values[dice] === 'number';
  return (
    <Section name={heading}>
      <div class="wrap" data-param={admin}>
        <Chip
          isOn={isProgram}
          onTap={() => form.change({ [admin]: undefined, [dice]: isProgram ? undefined : firstDice })}
        >
          {program}
        </Chip>
        {othersIn(form, admin).map(({ value, label, id }) => {
          const isOn = form.values[admin] === value;
          return (
            <Chip
              key={value}
              isOn={isOn}
              onTap={() => form.change({ [admin]: isOn ? undefined : value, [dice]: undefined })}
            >
              <span class={classes(table.find(id)?.down && 'fallen')}>{label}</span>
            </Chip>
          );
        })}
      </div>
      {param && (
        <NumberControl
          param={param}
          value={(form.values[dice] ?? undefined) as number | undefined}
          onChange={(count) => form.change({ [admin]: undefined, [dice]: count })}
        />
      )}
    </Section>
  );
}
