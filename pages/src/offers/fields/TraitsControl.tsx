import type { JSX } from 'preact';
import { Fold } from '../../parts/Fold';
import { ChoiceControl } from './ChoiceControl';
import { type ControlProps, wordsOf } from './control';

/** There are some forty traits, so they are bare chips, and folded away unless they are required. */
export function TraitsControl(props: ControlProps<string | string[]>): JSX.Element {
  const { param, value } = props;
  const choices = param.choices?.map((choice) => ({ ...choice, help: undefined }));
  const labelOf = (word: string): string => choices?.find((choice) => choice.value === word)?.label ?? word;
  // The field's label says what is picked, which may be gear or circumstances.
  const invitation = param.max && param.max > 1 ? `Pick up to ${param.max}` : 'Pick';
  const name = wordsOf(value).map(labelOf).join(' + ') || invitation;
  return (
    <Fold name={name} startsOpen={param.required}>
      <ChoiceControl {...props} param={{ ...param, choices }} />
    </Fold>
  );
}
