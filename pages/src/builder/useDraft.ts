import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asFailure, type Failure } from '../api/failure';
import type { Request, Review, Values } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';
import { type Mistake, mistakeOf } from '../offers/useForm';
import { showNotice } from '../parts/notice';
import { type Step, stepsOf } from './review';

/** A character that is being made: what the server holds, and what has been tapped since. */
export interface Draft {
  /** It is missing until the draft is first saved. */
  request?: Request;
  /** Whether it was approved or thrown away while it was open. */
  isGone: boolean;
  steps: Step[];
  review?: Review;
  /** The keys that are not saved yet. */
  work: Values;
  /** Why they cannot be saved. */
  mistake?: Mistake;
  change(work: Values): void;
  /** It resolves to what kept the work from being saved, if anything did. */
  save(): Promise<Failure | undefined>;
}

/** A name cannot be taken away, so a box that is emptied to type another keeps the old one meanwhile. */
function sendable(work: Values): Values {
  return Object.fromEntries(Object.entries(work).filter(([key, value]) => key !== 'name' || String(value).trim()));
}

/** Opens the seat's own draft, or for the GM a player's. Its work is saved when it goes out of sight. */
export function useDraft(player: string | undefined): Draft {
  const table = useTable();
  const [work = {}, remember] = useRemembered<Values>(`draft ${player ?? ''}`);
  const [failure, setFailure] = useState<Failure>();
  const opened = useOffer({ verb: 'build', values: { player, keys: sendable(work) } });
  const request = table.draftOf(player ?? table.seat.name);
  const wasSaved = useRef(false);
  wasSaved.current ||= request !== undefined;
  const isGone = wasSaved.current && !request;

  // A save may end after a later render, or after the builder has closed, so it reads the work from a ref.
  const latest = useRef(work);
  const change = (next: Values): void => {
    latest.current = next;
    remember(next);
    setFailure(undefined);
  };
  const save = async (): Promise<Failure | undefined> => {
    const sent = latest.current;
    const keys = sendable(sent);
    try {
      if (Object.keys(keys).length > 0) {
        await table.giveNext({ verb: 'build', values: { player, keys } });
      }
    } catch (thrown) {
      const refusal = asFailure(thrown);
      setFailure(refusal);
      return refusal;
    }
    const tappedMeanwhile = Object.entries(latest.current).filter(([key, value]) => sent[key] !== value);
    change(Object.fromEntries(tappedMeanwhile));
    return undefined;
  };

  useLayoutEffect(() => {
    if (isGone) {
      change({});
    }
  }, [isGone]);
  useLayoutEffect(() => {
    const saveOnLeaving = async (): Promise<void> => {
      const refusal = await save();
      if (refusal) {
        showNotice(`The last changes to the draft are only on this device. ${refusal.message}`);
      }
    };
    const saveIfHidden = (): unknown => document.hidden && saveOnLeaving();
    document.addEventListener('visibilitychange', saveIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', saveIfHidden);
      void saveOnLeaving();
    };
  }, []);

  const review = opened.offer?.review;
  const steps = stepsOf(paramOf(opened.offer, 'keys')?.fields ?? [], review);
  const mistake = mistakeOf(failure ?? opened.failure, opened.offer);
  return { request, isGone, steps, review, work, mistake, change, save };
}
