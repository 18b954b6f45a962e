import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTable } from '../../../live/table';
import { sentence } from '../../../parts/words';
import { latestNotes, outcomeIn } from './latest';

function bottomOf(element: Element | null): number {
  return element?.getBoundingClientRect().bottom ?? 0;
}

/** What has just happened. If that does not fit, the first sentences are left off. A tap opens the log. */
export function News(): JSX.Element {
  const table = useTable();
  const notes = latestNotes(table.feed.entries);
  const sentences = notes.map((note) => sentence(note.text));
  const whole = sentences.join(' ');
  const outcome = outcomeIn(notes);
  const [cut, setCut] = useState({ whole, count: 0 });
  const leftOff = cut.whole === whole ? cut.count : 0;
  const box = useRef<HTMLSpanElement>(null);
  const upToOutcome = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Heights are rounded, so a pixel or two is no line.
    const overflows = bottomOf(upToOutcome.current) > bottomOf(box.current) + 2;
    if (overflows && leftOff < outcome) {
      setCut({ whole, count: leftOff + 1 });
    }
  }, [whole, leftOff, outcome]);
  return (
    <button type="button" class="ticker" onClick={() => table.focus.showTab('log')}>
      <span class="unseen">Latest: </span>
      <span ref={box} class="ticker-text">
        <span ref={upToOutcome}>{sentences.slice(leftOff, outcome + 1).join(' ')}</span>{' '}
        {sentences.slice(outcome + 1).join(' ')}
      </span>
    </button>
  );
}
