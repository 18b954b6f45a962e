import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { VerbProps } from '../../offers/useForm';
import { Effort, effortFlags } from './Effort';

export function Attack(props: VerbProps): JSX.Element {
  return <AttackDialog {...props} shown={effortFlags} between={(form) => <Effort form={form} />} />;
}
