import type { JSX } from 'preact';
import { UseDialog } from '../../character/UseDialog';
import type { VerbProps } from '../../offers/useForm';
import { WonOrLost } from './WonOrLost';

export function Use(props: VerbProps): JSX.Element {
  return (
    <UseDialog
      {...props}
      flags={['personal']}
      flagsIfTaken={['gnosis']}
      shownBefore={['result']}
      before={(form, takes) => (takes.includes('result') || Boolean(form.values.result)) && <WonOrLost form={form} />}
    />
  );
}
