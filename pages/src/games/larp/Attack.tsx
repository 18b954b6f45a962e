import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { VerbProps } from '../../offers/useForm';
import { Aim } from './Aim';
import { throwingFlags } from './Throwing';

const shown = ['range', 'called', ...throwingFlags];

export function Attack(props: VerbProps): JSX.Element {
  return <AttackDialog {...props} shown={shown} between={(form) => <Aim form={form} />} />;
}
