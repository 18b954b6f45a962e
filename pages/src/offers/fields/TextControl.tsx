import type { JSX } from 'preact';
import { ChoiceControl } from './ChoiceControl';
import { type ControlProps, wordsOf } from './control';
import { WordAdder } from './WordAdder';

/** Any text, or a list of them. Its choices are only suggestions. */
export function TextControl(props: ControlProps<string | string[]>): JSX.Element {
  const { param, value, onChange } = props;
  const suggested = param.choices ?? [];
  if (param.many) {
    const own = wordsOf(value).filter((word) => !suggested.some((choice) => choice.value === word));
    const choices = [...own.map((word) => ({ value: word, label: word })), ...suggested];
    return (
      <>
        <WordAdder name={param.label} onAdd={(word) => onChange([...wordsOf(value), word])} />
        {choices.length > 0 && <ChoiceControl {...props} param={{ ...param, choices }} />}
      </>
    );
  }
  return (
    <>
      <input
        aria-label={param.label}
        value={String(value ?? '')}
        placeholder={suggested.length > 0 ? 'Pick below, or type your own' : ''}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {suggested.length > 0 && <ChoiceControl {...props} />}
    </>
  );
}
