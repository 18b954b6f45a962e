import './gm.css';
import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { FormFlags } from '../offers/FormFlags';
import { useForm, type VerbProps } from '../offers/useForm';
import { Chip } from '../parts/Chip';
import { Stepper } from '../parts/Stepper';
import { FormChips } from './FormChips';
import { WhoField } from './WhoField';

interface Damage {
  strength: number;
  dice?: number;
}

const usualDamage: Damage = { strength: 1, dice: 1 };

/** A weapon of a character's own. The server words what it would roll. */
export function ArmDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { usual: { damage: usualDamage } });
  const damage = form.values.damage as Damage;
  const dice = form.param('damage')?.fields?.find((field) => field.name === 'dice');
  const change = (changed: Partial<Damage>): void => form.change({ damage: { ...damage, ...changed } });
  return (
    <FormDialog form={form} shown={['who', 'weapon', 'damage', 'type', 'silver', 'gun', 'pool', 'difficulty']}>
      <WhoField form={form} />
      <FormField form={form} name="weapon" />
      <p class="warning meaning" aria-live="polite">
        {form.offer?.preview ?? 'Name the weapon, and this will say what it rolls.'}
      </p>
      <div class="number-row" data-param="damage">
        <b>Dice of damage</b>
        <Stepper
          name="Dice of damage"
          value={damage.dice}
          least={dice?.min}
          most={dice?.max}
          onChange={(value) => change({ dice: value })}
        />
      </div>
      <FormFlags form={form} names={['silver', 'gun']}>
        <Chip isOn={damage.strength > 0} onTap={() => change({ strength: 1 - damage.strength })}>
          Adds Strength
        </Chip>
      </FormFlags>
      <FormChips form={form} name="type" />
      <FormChips form={form} name="difficulty" />
      <FormField form={form} name="pool" />
    </FormDialog>
  );
}
