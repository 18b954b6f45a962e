import './questions.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Card } from './Card';
import { useAsked } from './useAsked';
import { Whispers } from './Whispers';

const buzz = [120, 60, 120];

/** Where questions and whispers come up. It lies over the screen, so that it is in view and moves nothing. */
export function Dock(): JSX.Element {
  const { shown, putAside } = useAsked();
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
      {shown && <Card key={id} card={shown} onPutAside={() => putAside(shown)} />}
    </section>
  );
}
