import type { JSX } from 'preact';
import type { VerbProps } from '../../offers/useForm';
import { GroupRollDialog } from './GroupRollDialog';
import { RollDialog } from './RollDialog';

/** Effort, helpers and odds are one character's, so several have a plainer dialog. */
export function Roll(props: VerbProps): JSX.Element {
  return typeof props.given.who === 'string' ? <RollDialog {...props} /> : <GroupRollDialog {...props} />;
}
