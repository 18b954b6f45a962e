import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice, Param } from '../../api/types';
import { ChoiceControl } from '../../offers/fields/ChoiceControl';
import { matching, wordsOf } from '../../offers/fields/control';
import { Dialog } from '../../parts/Dialog';
import { DoneButton } from '../../parts/DoneButton';
import { closeDialog } from '../../parts/dialogs';
import { submitting, verbatim } from '../../parts/forms';
import { SearchBox } from '../../parts/SearchBox';
import { byGroup, capital } from '../../parts/words';

interface Props {
  field: Param;
  words: string[];
  onPick(words: string[]): void;
}

/** A longer list than this can be searched. */
const mostUnsearched = 24;

/** Choices with meanings are large tiles, which is a waste if most of them have none. */
function withHelpIfCommon(choices: Choice[]): Choice[] {
  const explained = choices.filter((choice) => choice.help);
  return 2 * explained.length > choices.length ? choices : choices.map((choice) => ({ ...choice, help: undefined }));
}

/** The words that a field can take. A tap on one is enough, unless the field takes several. */
export function Picker({ field, words: first, onPick }: Props): JSX.Element {
  const [words, setWords] = useState(first);
  const [search, setSearch] = useState('');
  const [typed, setTyped] = useState(first.join(' '));
  const takesSeveral = field.many || (field.kind === 'traits' && field.max !== 1);
  const takesAny = field.kind === 'text' || field.kind === 'number';
  const listed = field.choices ?? [];
  // What a file gave may be in no list, and must still be there to take out.
  const unlisted = first.filter((word) => !listed.some((choice) => choice.value === word));
  const choices = [...unlisted.map((word) => ({ value: word, label: capital(word) })), ...listed];
  const finish = (picked: string[]): void => {
    onPick(picked);
    closeDialog();
  };
  const tap = (value: string | string[] | undefined): void => {
    setWords(wordsOf(value));
    (takesSeveral ? onPick : finish)(wordsOf(value));
  };
  const footer = (takesSeveral || !field.required) && (
    <div class="row">
      <button type="button" onClick={() => finish([])}>
        None
      </button>
      {takesSeveral && <DoneButton class="primary grow" />}
    </div>
  );
  // A tap on the one word that is picked already only closes the list.
  const param = takesSeveral ? field : { ...field, kind: 'choice' as const, required: true };
  return (
    <Dialog name={field.label} isWide={choices.length > mostUnsearched} footer={footer}>
      {field.help && <p class="hint">{field.help}</p>}
      {choices.length > mostUnsearched && <SearchBox label="Find" value={search} onChange={setSearch} />}
      {byGroup(matching(choices, search), (choice) => choice.group).map(([group, some]) => (
        <ChoiceControl key={group} param={{ ...param, choices: withHelpIfCommon(some) }} value={words} onChange={tap} />
      ))}
      {takesAny && (
        <form class="row" onSubmit={submitting(() => finish(typed.trim() ? [typed.trim()] : []))}>
          <input
            class="grow"
            aria-label="Your own"
            placeholder="Or write your own"
            value={typed}
            {...verbatim}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit">Use it</button>
        </form>
      )}
    </Dialog>
  );
}
