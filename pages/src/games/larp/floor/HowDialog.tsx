import type { JSX } from 'preact';
import { FormField } from '../../../offers/FormField';
import { Chip } from '../../../parts/Chip';
import { Dialog } from '../../../parts/Dialog';
import { DoneButton } from '../../../parts/DoneButton';
import { Fold } from '../../../parts/Fold';
import { Section } from '../../../parts/Section';
import { Aim } from '../Aim';
import { type BlowProps, useBlow } from './useBlow';
import { useWeapon } from './useWeapon';

const rareParams = ['damage', 'silver', 'silver-levels', 'hidden', 'about', 'answers'];

/** What an attack was made with, and how. Its result is tapped afterwards. */
export function HowDialog(blow: BlowProps): JSX.Element {
  const form = useBlow(blow);
  const weapon = useWeapon(blow.actor);
  const weapons = form.param('with')?.choices ?? [];
  return (
    <Dialog name="Weapon or shot" footer={<DoneButton class="primary big" />}>
      <Section name="With what">
        <div class="wrap" data-param="with">
          {weapons.map(({ value, label, barred }) => (
            <Chip key={value} isOn={value === weapon.inHand} isDim={Boolean(barred)} onTap={() => weapon.pick(value)}>
              {label}
            </Chip>
          ))}
        </div>
        <small>{weapons.find(({ value }) => value === weapon.inHand)?.help} It is kept for later attacks.</small>
      </Section>
      <Aim form={form} />
      <Fold name="More options">
        {rareParams.map((name) => (
          <FormField key={name} form={form} name={name} />
        ))}
      </Fold>
    </Dialog>
  );
}
