// Drops the taps that were not meant: the second of a double tap, and one on a button that has just slid under it.
// The server has the last word, since it refuses a command from a screen that is out of date.
import { showNotice } from '../parts/notice';
import { hasMoved, isBounce, type Point, reactionTime, type Tap } from './taps';

interface Layout {
  at: number;
  places: WeakMap<Element, Point>;
}

let lastTap: Tap | undefined;
let lastTarget: Element | null = null;
/** Where the buttons were before each recent change, oldest first. */
let layouts: Layout[] = [];

function recentLayouts(): Layout[] {
  return layouts.filter((layout) => performance.now() - layout.at < reactionTime);
}

/** Notes where every button is. Call it before anything from the server is drawn. */
export function noteLayout(): void {
  const places = new WeakMap<Element, Point>();
  for (const button of document.querySelectorAll('button')) {
    const place = button.getBoundingClientRect();
    // Most buttons are in a pane that is not shown, where their style is slow to work out.
    if (place.width > 0 && getComputedStyle(button).visibility === 'visible') {
      places.set(button, place);
    }
  }
  layouts = [...recentLayouts(), { at: performance.now(), places }];
}

function hasJustMoved(button: Element): boolean {
  const now = button.getBoundingClientRect();
  return recentLayouts().some((layout) => hasMoved(layout.places.get(button), now));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event: MouseEvent): void {
  // A key or a screen reader aims at no place, and neither does a click that the page makes itself.
  if (event.detail === 0 || !(event.target instanceof Element)) {
    return;
  }
  const tap = { x: event.clientX, y: event.clientY, at: performance.now() };
  const button = event.target.closest('button');
  const isRepeated = button?.hasAttribute('data-repeats') && button.contains(lastTarget);
  // A label hands its tap on to its box, as a second click.
  const isHandedOn = lastTarget !== event.target && lastTarget?.closest('label')?.control === event.target;
  if (isBounce(lastTap, tap) && !isRepeated && !isHandedOn) {
    drop(event);
    return;
  }
  if (button && hasJustMoved(button)) {
    drop(event);
    showNotice('The screen changed just as you tapped, so nothing was done.');
    return;
  }
  lastTap = tap;
  lastTarget = event.target;
  // The screen has been read, so whatever this tap opens is expected.
  layouts = [];
}

/** A button with `data-repeats`, such as a stepper's, may be tapped as fast as anyone likes. */
export function guardTaps(): void {
  addEventListener('click', judge, { capture: true });
}
