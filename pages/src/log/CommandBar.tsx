import './CommandBar.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, send } from '../api/client';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { showFailure, showFindings } from '../offers/act';
import { submitting, verbatim } from '../parts/forms';
import { useSettled } from '../parts/useSettled';

const mostWords = 8;

/** For those who would rather type. Tab or a tap completes a word, and the arrow keys bring back earlier lines. */
export function CommandBar(): JSX.Element {
  const table = useTable();
  const [line, setLine] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const past = useRef({ lines: [] as string[], back: 0 });
  const asked = useSettled(line, 80);
  const params = { ...table.params, query: { line: asked } };
  const { data, isCurrent } = useLoad(
    asked ? () => send(api.GET('/api/v1/tables/{id}/completions', { params })) : null,
    [asked],
  );
  const words = isCurrent && asked === line ? (data?.words ?? []).slice(0, mostWords) : [];

  const complete = (word: string): void => {
    setLine(`${data?.stem}${word}${word.endsWith('=') ? '' : ' '}`);
    input.current?.focus();
  };
  const recall = (steps: number): void => {
    const { lines, back } = past.current;
    past.current.back = Math.min(Math.max(back + steps, 0), lines.length);
    setLine(lines[past.current.back - 1] ?? '');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' && !event.shiftKey && words[0]) {
      complete(words[0].word);
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      recall(event.key === 'ArrowUp' ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  };
  const give = async (): Promise<void> => {
    past.current = { lines: [line, ...past.current.lines], back: 0 };
    try {
      showFindings(line, await table.sender.give({ line }, line));
      setLine((now) => (now === line ? '' : now));
    } catch (thrown) {
      showFailure(thrown);
    }
  };
  return (
    <form class="command" onSubmit={submitting(give)}>
      <div class="row">
        <input
          ref={input}
          class="grow code"
          value={line}
          aria-label="Command"
          placeholder="Any command, or help"
          required
          {...verbatim}
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit">Do</button>
      </div>
      {words.map(({ word, help }) => (
        <button key={word} type="button" class="completion" onClick={() => complete(word)}>
          {word} <small>{help}</small>
        </button>
      ))}
    </form>
  );
}
