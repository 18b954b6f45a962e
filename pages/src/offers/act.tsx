// What a tap on a button does.
import { asFailure } from '../api/failure';
import type { Result, Selection, Terms, Values } from '../api/types';
import type { Table } from '../live/table';
import { openDialog } from '../parts/dialogs';
import { showNotice } from '../parts/notice';
import { FindingsDialog } from './FindingsDialog';
import { GeneralForm } from './GeneralForm';
import { RefusalDialog } from './RefusalDialog';

/** Shows what a command found, if it only looked. */
export function showFindings(name: string, result: Result): void {
  if (!result.id) {
    openDialog(<FindingsDialog name={name} result={result} />);
  }
}

/** Says why a command did not go through. `onDone` is called if the user gets it through after all. */
export function showFailure(thrown: unknown, selection?: Selection, onDone?: () => void): void {
  const failure = asFailure(thrown);
  if (failure.isStale) {
    showNotice(failure.message);
    return;
  }
  const { message, rule, suggestion } = failure;
  openDialog(<RefusalDialog text={message} rule={rule} wayOut={suggestion} selection={selection} onDone={onDone} />);
}

/**
 * Gives a command, or says why not. If its terms bar it, nothing is sent, and the GM is offered to force it.
 * `onDone` is called once it has gone through, by force or not.
 */
export async function act(table: Table, selection: Selection, terms?: Terms, onDone?: () => void): Promise<void> {
  const bar = terms?.barred;
  if (bar) {
    const forceable = bar.forceable ? selection : undefined;
    openDialog(<RefusalDialog text={bar.text} rule={bar.rule} selection={forceable} onDone={onDone} />);
    return;
  }
  try {
    const result = await table.give(selection);
    onDone?.();
    showFindings(table.labelOf(selection.verb), result);
  } catch (thrown) {
    showFailure(thrown, selection, onDone);
  }
}

/** Opens the dialog made for a verb, or else the general form, with some values given. */
export function openVerb(table: Table, verb: string, given: Values = {}): void {
  const Form = table.game.dialogs[verb] ?? GeneralForm;
  openDialog(<Form verb={verb} given={given} />);
}
