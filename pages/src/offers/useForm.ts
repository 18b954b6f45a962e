import { useState } from 'preact/hooks';
import { asFailure, type Failure } from '../api/failure';
import type { Offer, Param, Terms, Values } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';
import { closeDialog } from '../parts/dialogs';
import { act, showFailure, showFindings } from './act';

/** What every dialog for a verb is given. */
export interface VerbProps {
  verb: string;
  /** The values that the button which opened it had settled, such as `who`. */
  given: Values;
}

export interface FormOptions {
  withOdds?: boolean;
  /** Values to start from, which the user can change. */
  usual?: Values;
  /** It is called with the values that went through, once the dialog has closed. */
  onDone?(values: Values): void;
}

/** What is wrong with a form, and in which parameter or key. */
export interface Mistake {
  text: string;
  field?: string;
}

/** An offer that is being filled in. Its work is kept until it has gone through, even if its dialog is closed. */
export interface Form extends VerbProps {
  offer?: Offer;
  values: Values;
  mistake?: Mistake;
  hasWork: boolean;
  /** Whether all has come for the present values, so that odds which are missing will stay so. */
  isWhole: boolean;
  param(name: string): Param | undefined;
  /** Undefined takes a value back. */
  change(values: Values): void;
  clear(): void;
  /** Gives the command. A button that is itself the last choice passes its value and its terms. */
  submit(last?: Values, terms?: Terms): Promise<void>;
}

export function useForm({ verb, given }: VerbProps, { withOdds, usual, onDone }: FormOptions = {}): Form {
  const table = useTable();
  const [work, setWork] = useRemembered<Values>(`form ${verb} ${JSON.stringify(given)}`);
  const [failure, setFailure] = useState<Failure>();
  const values = { ...usual, ...given, ...work };
  const opened = useOffer({ verb, values }, withOdds ? 'all' : 'none');
  const { offer } = opened;

  const submit = async (last: Values = {}, terms: Terms | undefined = offer): Promise<void> => {
    const selection = { verb, values: { ...values, ...last } };
    const finish = (): void => {
      setWork(undefined);
      closeDialog();
      onDone?.(selection.values);
    };
    if (terms?.barred && opened.isCurrent) {
      return act(table, selection, terms, finish);
    }
    try {
      const result = await table.give(selection);
      finish();
      showFindings(table.labelOf(verb), result);
    } catch (thrown) {
      const refusal = asFailure(thrown);
      if (refusal.rule || refusal.isStale) {
        showFailure(refusal, selection, finish);
      } else {
        setFailure(refusal);
      }
    }
  };

  return {
    verb,
    given,
    offer,
    values,
    mistake: mistakeOf(failure ?? opened.failure, offer),
    hasWork: work !== undefined,
    isWhole: opened.isWhole,
    param: (name) => paramOf(offer, name),
    change(changed) {
      // Null survives being stored, and the server reads it as a value that is not given.
      const stored = Object.entries(changed).map(([name, value]) => [name, value ?? null]);
      setWork({ ...work, ...Object.fromEntries(stored) });
      setFailure(undefined);
    },
    clear() {
      setWork(undefined);
      setFailure(undefined);
    },
    submit,
  };
}

export function mistakeOf(failure: Failure | undefined, offer: Offer | undefined): Mistake | undefined {
  if (failure) {
    return { text: failure.message, field: failure.field };
  }
  return offer?.problem ? { text: offer.problem, field: offer.problem_field } : undefined;
}
