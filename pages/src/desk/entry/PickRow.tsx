import type { JSX } from 'preact';
import { openDialog } from '../../parts/dialogs';
import { capital } from '../../parts/words';
import type { PartProps } from './PartControl';
import { Picker } from './Picker';
import { valueOfWords, wordsIn } from './values';

/** A button with a field's name and its words, which opens the list to pick them from. */
export function PickRow({ field, value, onChange }: PartProps): JSX.Element {
  const words = wordsIn(value);
  const labels = words.map((word) => field.choices?.find((choice) => choice.value === word)?.label ?? capital(word));
  const pick = (picked: string[]): void => onChange(valueOfWords(field, picked));
  return (
    <button
      type="button"
      class="pick-row"
      onClick={() => openDialog(<Picker field={field} words={words} onPick={pick} />)}
    >
      <b>{field.label}</b>{' '}
      {words.length > 0 ? <span>{labels.join(field.kind === 'traits' ? ' + ' : ', ')}</span> : <small>Not set</small>}
    </button>
  );
}
