import type { Store } from './holdings';

const hues = 6;

export function feet(size: number): string {
  return `${size.toLocaleString('en-GB')} sq\u00a0ft`;
}

/** The class that colours the goods at a place in a store's list. */
export function hueOf(index: number): string {
  return `tw-hue-${index % hues}`;
}

export function roomIn(store: Store): number {
  return Math.max(0, store.size - store.used);
}

const roundSizes = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000];
const mostSizes = 5;

/** A few round sizes below a limit, which are quicker to tap than to type. */
export function sizesBelow(most: number): number[] {
  return roundSizes.filter((size) => size < most).slice(-mostSizes);
}
