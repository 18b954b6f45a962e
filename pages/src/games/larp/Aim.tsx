import './Aim.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Choice, Values } from '../../api/types';
import { choiceFor } from '../../offers/choices';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';

const hint = 'Tap a called shot or Far to read what it does.';

/** How an attack is made: as a called shot, or from afar. Each is one tap. The children are further chips. */
export function Aim({ form, children }: { form: Form; children?: ComponentChildren }): JSX.Element {
  const { called, waive, range } = form.values;
  const shots = form.param('called')?.choices ?? [];
  const far = choiceFor(form, 'range', 'far');
  const grapple = shots.find((shot) => shot.value === 'grapple');
  const chosen = [shots.find((shot) => shot.value === called), range === 'far' ? far : undefined];
  const helps = [...chosen.map((choice) => choice?.help), waive && form.param('waive')?.help];

  const shotChip = (shot: Choice, label: string, values: Values): JSX.Element => {
    const isOn = called === shot.value && Boolean(waive) === Boolean(values.waive);
    const none = { called: undefined, waive: undefined };
    return (
      <Chip key={label} isOn={isOn} onTap={() => form.change(isOn ? none : { ...none, called: shot.value, ...values })}>
        {label}
      </Chip>
    );
  };
  return (
    <div class="aim">
      <h3>How</h3>
      <div class="wrap" data-param="called">
        {shots.map((shot) => shotChip(shot, shot.label, {}))}
        {grapple && shotChip(grapple, 'Grapple, no damage', { waive: true })}
        {far && (
          <Chip isOn={range === 'far'} onTap={() => form.change({ range: range === 'far' ? undefined : 'far' })}>
            {far.label}
          </Chip>
        )}
      </div>
      {children}
      <small>{helps.filter(Boolean).join(' ') || hint}</small>
    </div>
  );
}
