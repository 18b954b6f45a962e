import type { JSX } from 'preact';
import type { Param } from '../api/types';
import type { ControlProps } from '../offers/fields/control';
import { Field } from '../offers/fields/Field';

/** A parameter's choices as bare chips, with no box to type in. It is for when the meanings are shown elsewhere. */
export function ChipsField({ param, ...rest }: ControlProps): JSX.Element {
  const choices = param.choices?.map((choice) => ({ ...choice, help: undefined }));
  const bare: Param = { ...param, kind: 'choice', choices };
  return <Field {...rest} param={bare} />;
}
