import type { Failure } from '../api/failure';
import type { Offer, Param, Selection } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useSettled } from '../parts/useSettled';
import { type OddsWanted, useTable } from './table';

/** Odds wait for so many milliseconds without a change, since the server rations them. */
const oddsDelay = 120;

export interface Opened {
  /** The latest offer. It has odds only if they are for the present values. */
  offer?: Offer;
  /** Why it could not be opened. */
  failure?: Failure;
  isCurrent: boolean;
  /** Whether all that was asked for has come, or has failed to. */
  isWhole: boolean;
}

/**
 * Opens an offer, and again whenever its values or its character change. A null selection opens nothing.
 * Odds are slower, so they are fetched after the choices.
 */
export function useOffer(selection: Selection | null, odds: OddsWanted = 'none'): Opened {
  const withOdds = odds !== 'none';
  const table = useTable();
  const who = table.find(selection?.values?.who);
  const key = [selection, who ? table.feed.editionOf(who.id) : table.feed.newest];
  const plain = useLoad(selection && (() => table.open(selection, 'none')), key, table.feed.watch);
  const isSteady = useSettled(JSON.stringify(key), oddsDelay) === JSON.stringify(key);
  const wantsOdds = withOdds && plain.isCurrent && isSteady && selection;
  const full = useLoad(wantsOdds ? (unwanted) => table.open(selection, odds, unwanted) : null, key);
  const offer = full.isCurrent ? full.data : plain.data;
  const hasFailed = plain.failure !== undefined || full.failure !== undefined;
  const isWhole = hasFailed || (withOdds ? full.isCurrent : plain.isCurrent);
  return { offer: selection ? offer : undefined, failure: plain.failure, isCurrent: plain.isCurrent, isWhole };
}

/** Finds a parameter or an extra. */
export function paramOf(offer: Offer | undefined, name: string): Param | undefined {
  return [...(offer?.params ?? []), ...(offer?.extras ?? [])].find((param) => param.name === name);
}
