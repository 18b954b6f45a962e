import '../forms.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Param } from '../../api/types';
import { Problem } from '../../parts/Problem';
import { classes } from '../../parts/words';
import { AmountsControl } from './AmountsControl';
import { CharacterControl } from './CharacterControl';
import { ChoiceControl } from './ChoiceControl';
import type { ControlProps } from './control';
import { FacesControl } from './FacesControl';
import { FileControl } from './FileControl';
import { FlagControl } from './FlagControl';
import { KeysControl } from './KeysControl';
import { NumberControl } from './NumberControl';
import { NumbersControl } from './NumbersControl';
import { TextControl } from './TextControl';
import { TraitsControl } from './TraitsControl';

/** The type checker refuses a new kind of parameter until it has a control here. */
const controls = {
  amounts: AmountsControl,
  character: CharacterControl,
  choice: ChoiceControl,
  faces: FacesControl,
  file: FileControl,
  flag: FlagControl,
  keys: KeysControl,
  number: NumberControl,
  numbers: NumbersControl,
  text: TextControl,
  traits: TraitsControl,
} satisfies Record<Param['kind'], unknown>;

interface Props extends ControlProps {
  /** A control in place of the usual one for its kind. */
  children?: ComponentChildren;
  /** Whether that control shows the name itself, as a number's does. */
  isOneLine?: boolean;
}

/** A parameter's name, its control, what it means, and what is wrong with its value. */
export function Field({ children, isOneLine, ...props }: Props): JSX.Element {
  const { param, mistake } = props;
  const Control = controls[param.kind] as (props: ControlProps) => JSX.Element;
  const isAtFault = mistake?.field === param.name;
  const namesItself = isOneLine || param.kind === 'flag' || param.kind === 'number';
  return (
    <fieldset
      class={classes('field', `is-${isOneLine ? 'number' : param.kind}`, isAtFault && 'at-fault')}
      data-param={param.name}
    >
      {!namesItself && <legend>{param.label}</legend>}
      {children ?? <Control {...props} />}
      {param.help && <small>{param.help}</small>}
      {isAtFault && <Problem text={mistake.text} />}
    </fieldset>
  );
}
