import type { JSX } from 'preact';
import { openDialog } from '../../parts/dialogs';
import { title } from '../../parts/words';
import { type ControlProps, wordsOf } from './control';
import { isSameWord } from './keys';
import { ListedChip } from './ListedChip';
import { ListPicker } from './ListPicker';

/** A list such as a character's Gifts. It shows only what is on it, and a dialog has all that could be. */
export function ListControl(props: ControlProps<string | string[]>): JSX.Element {
  const { param, value, onChange } = props;
  const words = wordsOf(value);
  const labelOf = (word: string): string =>
    param.choices?.find((choice) => isSameWord(choice.value, word))?.label ?? title(word);
  return (
    <div class="wrap">
      <button
        type="button"
        aria-label={`Add to ${param.label}`}
        onClick={() => openDialog(<ListPicker param={param} start={words} onChange={onChange} />)}
      >
        Add…
      </button>
      {words.map((word, index) => (
        <ListedChip key={index} label={labelOf(word)} onRemove={() => onChange(words.toSpliced(index, 1))} />
      ))}
    </div>
  );
}
