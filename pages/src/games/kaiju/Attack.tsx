import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import { useTable } from '../../live/table';
import { choiceFor } from '../../offers/choices';
import type { Form, VerbProps } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { Boost } from './Boost';

/** An attack, with a called shot and a boost a tap away. The shot's effect is chosen once it has hit. */
export function Attack({ verb, given }: VerbProps): JSX.Element {
  const table = useTable();
  // One who cuts in starts with the attacker as the target.
  const cuttingIn = table.questions.find((each) => each.foe_id && each.for_id === table.find(given.who)?.id);
  const foe = table.find(cuttingIn?.foe_id);
  const between = (form: Form): JSX.Element => {
    const isCalled = form.values.called === 'yes';
    return (
      <>
        <div class="wrap">
          <Chip isOn={isCalled} onTap={() => form.change({ called: isCalled ? undefined : 'yes' })}>
            Called shot
          </Chip>
          <small class="shot-help">{choiceFor(form, 'called', 'yes')?.help}</small>
        </div>
        <Boost form={form} />
      </>
    );
  };
  return (
    <AttackDialog
      verb={verb}
      given={foe ? { target: foe.name, ...given } : given}
      shown={['called']}
      between={between}
    />
  );
}
