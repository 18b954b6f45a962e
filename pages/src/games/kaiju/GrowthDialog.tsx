import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { useTable } from '../../live/table';
import { detailsOf, useCharacter } from '../../live/useCharacter';
import { FormDialog } from '../../offers/FormDialog';
import { needsApproval } from '../../offers/figures';
import { useForm, type VerbProps } from '../../offers/useForm';
import { closeDialog, openDialog } from '../../parts/dialogs';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { byGroup } from '../../parts/words';
import { BuyPowerDialog } from './BuyPowerDialog';

/** Each step that XP can buy, with its price. One that is too dear is dim, and still says its price. */
export function GrowthDialog({ who, ...props }: VerbProps & { who: Fighter }): JSX.Element {
  const { isGM } = useTable();
  const sheet = useCharacter(who)?.sheet;
  const form = useForm(props);
  const identity = sheet && detailsOf(sheet, 'identity')[0];
  const forms = byGroup(form.param('what')?.choices ?? [], (step) => step.group);
  return (
    <FormDialog form={form} shown={['what', 'kp']} submit={null} isWide>
      <p class="purse">{identity && `${numberOf(identity, 'xp')} XP and ${numberOf(identity, 'kp')} KP to spend`}</p>
      {isGM ? (
        <button type="button" onClick={() => openDialog(<BuyPowerDialog {...props} onDone={closeDialog} />)}>
          Buy a power with KP…
        </button>
      ) : (
        <p class="hint">KP buy powers, at a price that your GM sets. Ask for one.</p>
      )}
      {forms.map(([name, steps]) => (
        <Section key={name} name={`${name} form`}>
          <div class="tiles">
            {steps.map((step) => (
              <Tile
                key={step.value}
                class={step.barred && 'dim'}
                label={name === 'Kaiju' ? `Kaiju ${step.label}` : step.label}
                help={step.help}
                price={needsApproval(step) ? 'Ask the GM' : undefined}
                onTap={() => form.submit({ what: step.value }, step)}
              />
            ))}
          </div>
        </Section>
      ))}
    </FormDialog>
  );
}
