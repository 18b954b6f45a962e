import './Tile.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Terms } from '../api/types';
import { mainChance } from './chances';
import { costsText } from './costs';
import { capital, classes, percent, sentence } from './words';

export interface TileProps {
  label: string;
  /** What it does. */
  help?: string;
  /** What it costs, how likely it is, and what bars it. */
  terms?: Terms;
  /** What is said of the cost, where the terms have none. */
  price?: string;
  /** For a tile that is chosen, and does not act at once. */
  isOn?: boolean;
  /** Keeps a line free for odds that are still to come, so that nothing moves. */
  awaitsOdds?: boolean;
  /** The verb that it gives. */
  verb?: string;
  class?: string;
  onTap(): void;
  children?: ComponentChildren;
}

/** A button that says what it costs and does. One that is barred is dim, and says why instead. */
export function Tile(props: TileProps): JSX.Element {
  const { label, help, terms, isOn, awaitsOdds, verb, onTap, children } = props;
  const cost = costsText(terms?.cost) || props.price;
  const chance = mainChance(terms?.odds);
  const text = terms?.barred ? sentence(terms.barred.text) : help;
  return (
    <button
      type="button"
      class={classes('tile', terms?.barred && 'dim', props.class)}
      aria-pressed={isOn}
      data-verb={verb}
      onClick={onTap}
    >
      <span class="tile-head">
        <b>{label}</b> {cost && <span class="cost">{cost}</span>}
      </span>{' '}
      {(chance || awaitsOdds) && (
        <span class="tile-odds">
          {chance && (
            <>
              <span>{capital(chance.text)}</span> <span>{percent(chance.p)}</span>
            </>
          )}
        </span>
      )}{' '}
      {text && <small>{text}</small>}
      {children}
    </button>
  );
}
