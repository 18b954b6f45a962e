import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { Form, VerbProps } from '../../offers/useForm';
import { AttackDetails, detailParams } from './AttackDetails';
import { Effort, effortFlags } from './Effort';

export function Attack(props: VerbProps): JSX.Element {
  const between = (form: Form): JSX.Element => (
    <>
      <Effort form={form} />
      <AttackDetails form={form} />
    </>
  );
  return <AttackDialog {...props} shown={[...effortFlags, ...detailParams]} between={between} />;
}
