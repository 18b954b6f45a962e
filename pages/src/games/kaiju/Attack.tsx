import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { Form, VerbProps } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { Boost } from './Boost';

/** An attack, with a called shot and a boost a tap away. The shot's effect is chosen once it has hit. */
export function Attack(props: VerbProps): JSX.Element {
  const between = (form: Form): JSX.Element => {
    const isCalled = form.values.called === 'yes';
    return (
      <>
        <div class="row">
          <Chip isOn={isCalled} onTap={() => form.change({ called: isCalled ? undefined : 'yes' })}>
            Called shot
          </Chip>
          <small>{form.param('called')?.choices?.find((choice) => choice.value === 'yes')?.help}</small>
        </div>
        <Boost form={form} />
      </>
    );
  };
  return <AttackDialog {...props} shown={['called']} between={between} />;
}
