// Which taps were meant. This file decides, and guard.ts looks at the page.

export interface Point {
  x: number;
  y: number;
}

export interface Tap extends Point {
  /** The time, in milliseconds. */
  at: number;
}

/** Two taps closer than this, in milliseconds and in pixels, are one shaky tap. */
const bounceTime = 350;
const bounceDistance = 32;

/** Nobody can see a change and hold their thumb back in less than this many milliseconds. */
export const reactionTime = 400;

/** A button that has shifted by no more than this many pixels is still under the thumb. */
const drift = 8;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isBounce(earlier: Tap | undefined, tap: Tap): boolean {
  return earlier !== undefined && tap.at - earlier.at < bounceTime && distance(earlier, tap) < bounceDistance;
}

/** Whether a button has come or moved. It has no earlier place if it is new. */
export function hasMoved(earlier: Point | undefined, now: Point): boolean {
  return earlier === undefined || distance(earlier, now) > drift;
}
