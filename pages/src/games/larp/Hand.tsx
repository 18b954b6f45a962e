import type { JSX } from 'preact';

/** A finger, from its knuckle to its tip. */
type Finger = [x1: number, y1: number, x2: number, y2: number];

interface Shape {
  /** These stand behind the palm, and `folded` lie over it. */
  raised: Finger[];
  folded: Finger[];
}

const shapes = {
  rock: {
    raised: [],
    folded: [
      [30, 38, 30, 52],
      [43, 35, 43, 52],
      [56, 36, 56, 52],
      [69, 41, 69, 54],
      [24, 65, 47, 65],
    ],
  },
  paper: {
    raised: [
      [31, 55, 28, 16],
      [44, 55, 43, 9],
      [56, 55, 58, 13],
      [68, 55, 73, 25],
      [30, 72, 10, 49],
    ],
    folded: [],
  },
  scissors: {
    raised: [
      [34, 55, 22, 14],
      [44, 55, 51, 10],
    ],
    folded: [
      [57, 43, 57, 56],
      [69, 46, 69, 57],
      [24, 65, 47, 63],
    ],
  },
} satisfies Record<string, Shape>;

type Sign = keyof typeof shapes;

export function isSign(word: string): word is Sign {
  return word in shapes;
}

const palm = 'M24 46H75V66Q75 80 64 84V96H35V84Q24 80 24 66Z';

function drawFinger([x1, y1, x2, y2]: Finger): JSX.Element {
  const line = `M${x1} ${y1}L${x2} ${y2}`;
  return (
    <g key={line}>
      <path class="finger-edge" d={line} />
      <path class="finger" d={line} />
    </g>
  );
}

/** A hand that makes a sign. */
export function Hand({ sign }: { sign: Sign }): JSX.Element {
  const { raised, folded }: Shape = shapes[sign];
  return (
    <svg viewBox="0 0 90 100" aria-hidden="true">
      {raised.map(drawFinger)}
      <path class="palm" d={palm} />
      {folded.map(drawFinger)}
    </svg>
  );
}
