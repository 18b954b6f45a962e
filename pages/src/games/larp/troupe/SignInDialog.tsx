import type { JSX } from 'preact';
import { GeneralForm } from '../../../offers/GeneralForm';
import type { VerbProps } from '../../../offers/useForm';
import { Gate } from './Gate';

/** The gate, unless it is settled already who signs in. */
export function SignInDialog(props: VerbProps): JSX.Element {
  return props.given.who ? <GeneralForm {...props} /> : <Gate />;
}
