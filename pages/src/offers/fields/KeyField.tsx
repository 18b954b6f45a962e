import type { ComponentType, JSX } from 'preact';
import type { Values } from '../../api/types';
import { type ControlProps, wordsOf } from './control';
import { Field } from './Field';
import { emptied, heldBy, isPool, isRating, type Points } from './keys';
import { ListControl } from './ListControl';
import { PoolControl } from './PoolControl';
import { RatingControl } from './RatingControl';

interface Props extends ControlProps<Values> {
  /** Whether the keys are of a character who is still to be made. */
  isNew?: boolean;
  /** A game's own control, for a key that is a list. */
  Control?: ComponentType<ControlProps<string[]>>;
}

/** One key, which shows what it will hold until it is changed. Its value is that of all the keys. */
export function KeyField({ param, value: keys, mistake, isNew, Control, onChange }: Props): JSX.Element {
  const held = heldBy(param);
  const value = keys?.[param.name] ?? held;
  const shared = {
    param: { ...param, value: held },
    mistake,
    onChange: (next: unknown): void => onChange({ ...keys, [param.name]: next ?? emptied(param) }),
  };
  if (Control) {
    return (
      <Field {...shared} value={value}>
        <Control {...shared} value={wordsOf((value || undefined) as string[] | undefined)} />
      </Field>
    );
  }
  if (isPool(param)) {
    const canBeSpent = !isNew && Boolean((param.value as Points | undefined)?.permanent);
    return (
      <Field {...shared} value={value} isOneLine>
        <PoolControl {...shared} value={value as Points | undefined} canBeSpent={canBeSpent} />
      </Field>
    );
  }
  if (param.page && isRating(param)) {
    return (
      <Field {...shared} value={value}>
        <RatingControl {...shared} value={value as number | undefined} />
      </Field>
    );
  }
  if (param.many && param.choices?.some((choice) => choice.help)) {
    return (
      <Field {...shared} value={value}>
        <ListControl {...shared} value={value as string[] | undefined} />
      </Field>
    );
  }
  // A stepper shows what is held only as a hint, so that its box can be emptied to type another number.
  return <Field {...shared} value={param.kind === 'number' ? keys?.[param.name] : value} />;
}
