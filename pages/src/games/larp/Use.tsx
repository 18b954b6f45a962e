import type { JSX } from 'preact';
import { UseDialog } from '../../character/UseDialog';
import type { VerbProps } from '../../offers/useForm';

export function Use(props: VerbProps): JSX.Element {
  return <UseDialog {...props} flags={['personal', 'gnosis']} />;
}
