import type { JSX } from 'preact';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';

/** A chip for the triggering emotion of each who is chosen. If none has one, the GM can still call it a trigger. */
export function Triggers({ form }: { form: Form }): JSX.Element {
  const emotions = form.param('emotion')?.choices ?? [];
  const { emotion, trigger } = form.values;
  return (
    <>
      {emotions.map(({ value }) => (
        <Chip
          key={value}
          isOn={emotion === value}
          onTap={() => form.change({ emotion: emotion === value ? undefined : value })}
        >
          Trigger: {value}
        </Chip>
      ))}
      {(emotions.length === 0 || trigger === true) && (
        <Chip isOn={trigger === true} onTap={() => form.change({ trigger: !trigger })}>
          Trigger
        </Chip>
      )}
    </>
  );
}
