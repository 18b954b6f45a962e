import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ChoiceControl } from './ChoiceControl';
import { type ControlProps, wordsOf } from './control';
import { WordAdder } from './WordAdder';

/** Any text, or a list of them. Its choices are only suggestions. */
export function TextControl(props: ControlProps<string | string[]>): JSX.Element {
  const { param, value, onChange } = props;
  const [typed, setTyped] = useState('');
  const suggested = param.choices ?? [];
  const own = wordsOf(value).filter((word) => !suggested.some((choice) => choice.value === word));
  if (param.many) {
    const choices = [...suggested, ...own.map((word) => ({ value: word, label: word }))];
    return (
      <>
        <WordAdder name={param.label} onAdd={(word) => onChange([...wordsOf(value), word])} />
        {choices.length > 0 && <ChoiceControl {...props} param={{ ...param, choices }} />}
      </>
    );
  }
  const type = (text: string): void => {
    setTyped(text);
    onChange(text);
  };
  // A suggestion that was tapped is shown by its button, and not by its raw word in the box.
  const shown = value === typed ? typed : (own[0] ?? '');
  return (
    <>
      <input
        aria-label={param.label}
        value={shown}
        placeholder={suggested.length > 0 ? 'Pick below, or type your own' : ''}
        autocomplete="off"
        onInput={(event) => type(event.currentTarget.value)}
      />
      {suggested.length > 0 && <ChoiceControl {...props} />}
    </>
  );
}
