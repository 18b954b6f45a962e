import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { Form, VerbProps } from '../../offers/useForm';
import { Aim } from './Aim';
import { ThrowFlags, throwingFlags } from './ThrowFlags';

const shown = ['range', 'called', ...throwingFlags];

export function Attack(props: VerbProps): JSX.Element {
  const drawAim = (form: Form): JSX.Element => (
    <Aim form={form}>
      <ThrowFlags form={form} />
    </Aim>
  );
  return <AttackDialog {...props} shown={shown} between={drawAim} />;
}
