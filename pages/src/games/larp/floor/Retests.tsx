import type { JSX } from 'preact';
import type { Fighter } from '../../../api/types';
import { useSheet } from '../../../chronicle/useSheet';
import type { Form } from '../../../offers/useForm';
import { Chip } from '../../../parts/Chip';
import { shortened } from '../../../parts/words';
import { abilitiesOf } from '../categories';

/** The retests that were spent, for a storyteller who keeps count. The defender's are those with a level left. */
export function Retests({ form, actor, target }: { form: Form; actor: Fighter; target: Fighter }): JSX.Element {
  const defender = String(form.values.by ?? target.name);
  const sheet = useSheet(defender);
  const left = sheet ? abilitiesOf(sheet).filter((ability) => ability.left > 0) : [];
  const defences = form
    .param('defender-retested')
    ?.choices?.filter(({ value }) => left.some(({ key }) => key === value));
  const spent = form.values['defender-retested'];
  return (
    <div class="section">
      <h3>Retests spent, if you keep count</h3>
      <div class="wrap">
        <Chip isOn={form.values.retested === true} onTap={() => form.change({ retested: !form.values.retested })}>
          {shortened(actor.name)} retested
        </Chip>
        {defences?.map(({ value, label }) => (
          <Chip
            key={value}
            isOn={value === spent}
            onTap={() => form.change({ 'defender-retested': value === spent ? undefined : value })}
          >
            {shortened(defender)}’s {label}
          </Chip>
        ))}
      </div>
    </div>
  );
}
