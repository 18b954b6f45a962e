import './DicePad.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from './words';

interface Props {
  /** The sides of each die to pick up, where that is known. Dice that are rolled again may add more. */
  dice?: number[] | null;
  onEnter(faces: number[]): void;
}

const usualSides = 10;

/** A pad for what real dice show. */
export function DicePad({ dice, onEnter }: Props): JSX.Element {
  const [faces, setFaces] = useState<number[]>([]);
  const sides = dice?.length ? Math.max(...dice) : usualSides;
  const keys = Array.from({ length: sides }, (_, index) => index + 1);
  const toCome = Math.max(0, (dice?.length ?? 0) - faces.length);
  return (
    <fieldset class="pad" aria-label="Real dice">
      <output class="dice">
        {faces.map((face, index) => (
          <span key={index} class="die added">
            {face}
          </span>
        ))}
        {Array.from({ length: toCome }, (_, index) => (
          <span key={`blank ${index}`} class="die" />
        ))}
        {!dice && faces.length === 0 && <span class="hint">Tap each die’s face.</span>}
      </output>
      <div class="keys">
        {keys.map((face) => (
          <button key={face} type="button" data-repeats onClick={() => setFaces((old) => [...old, face])}>
            {face}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" data-repeats disabled={faces.length === 0} onClick={() => setFaces(faces.slice(0, -1))}>
          Take one back
        </button>
        <button type="button" class="primary grow" disabled={faces.length === 0} onClick={() => onEnter(faces)}>
          Enter {count(faces.length, 'die', 'dice')}
        </button>
      </div>
    </fieldset>
  );
}
