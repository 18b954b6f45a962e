import type { JSX } from 'preact';
import { AttackDialog } from '../../character/AttackDialog';
import type { Form, VerbProps } from '../../offers/useForm';
import { Effort, effortFlags } from './Effort';
import { Particulars, particulars } from './Particulars';

export function Attack(props: VerbProps): JSX.Element {
  const between = (form: Form): JSX.Element => (
    <>
      <Effort form={form} />
      <Particulars form={form} />
    </>
  );
  return <AttackDialog {...props} shown={[...effortFlags, ...particulars]} between={between} />;
}
