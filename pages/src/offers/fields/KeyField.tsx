import type { JSX } from 'preact';
import type { Values } from '../../api/types';
import type { ControlProps } from './control';
import { Field } from './Field';

/** One key, which shows what it holds until it is changed. Its value is that of all the keys. */
export function KeyField({ param, value: keys, mistake, onChange }: ControlProps<Values>): JSX.Element {
  const held = param.kind === 'number' ? undefined : param.value;
  return (
    <Field
      param={param}
      value={keys?.[param.name] ?? held}
      mistake={mistake}
      onChange={(value) => onChange({ ...keys, [param.name]: value })}
    />
  );
}
