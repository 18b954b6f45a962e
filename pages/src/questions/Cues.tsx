import './Cues.css';
import type { JSX } from 'preact';
import { Suggestions } from './Suggestions';
import { useAsked } from './useAsked';

/** One line for what can wait: the questions that are put aside, or else what the rules suggest. */
export function Cues(): JSX.Element {
  const { shown, aside, takeUp } = useAsked();
  const waiting = shown ? [] : aside;
  return (
    <section class="cues" aria-label="Waiting and suggested" aria-live="polite">
      {waiting.map((card) => (
        <button key={card.question.id} type="button" class="aside" onClick={() => takeUp(card)}>
          Answer for <b>{card.question.for}</b>
        </button>
      ))}
      {!shown && waiting.length === 0 && <Suggestions />}
    </section>
  );
}
