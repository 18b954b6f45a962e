import type { JSX } from 'preact';
import type { ControlProps } from './control';
import { Rating } from './Rating';

export function RatingControl({ param, value, onChange }: ControlProps<number>): JSX.Element {
  return <Rating name={param.label} value={value} least={param.min ?? 0} most={param.max ?? 0} onChange={onChange} />;
}
