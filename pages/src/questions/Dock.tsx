import './questions.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Card } from './Card';
import { Suggestions } from './Suggestions';
import { useAsked } from './useAsked';
import { Whispers } from './Whispers';

const buzz = [120, 60, 120];

/** Where questions, suggestions and whispers come up. It lies over the screen, so that it is in view and moves nothing. */
export function Dock(): JSX.Element {
  const { shown, aside, putAside, takeUp } = useAsked();
  const id = shown?.question.id;
  useEffect(() => {
    // A browser complains of a buzz on a page that has not been touched.
    if (id && navigator.userActivation?.hasBeenActive !== false) {
      navigator.vibrate?.(buzz);
    }
  }, [id]);
  return (
    <section class="dock" aria-label="Questions" aria-live="assertive">
      <Whispers />
      {shown ? <Card key={id} card={shown} onPutAside={() => putAside(shown)} /> : <Suggestions />}
      {aside.map((card) => (
        <button key={card.question.id} type="button" class="aside" onClick={() => takeUp(card)}>
          Answer for {card.question.for}
        </button>
      ))}
    </section>
  );
}
