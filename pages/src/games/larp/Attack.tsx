import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { VerbProps } from '../../offers/useForm';
import { Aim } from './Aim';

export function Attack(props: VerbProps): JSX.Element {
  return <AttackDialog {...props} shown={['range', 'called', 'sealed']} between={(form) => <Aim form={form} />} />;
}
