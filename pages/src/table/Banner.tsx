import './Banner.css';
import type { JSX } from 'preact';
import { isPocket } from '../app/site';
import { type Table, useTable } from '../live/table';
import { closeDialogs, dialogs } from '../parts/dialogs';
import { notice } from '../parts/notice';
import { sentence } from '../parts/words';
import { useAsked } from '../questions/useAsked';

function troubleOf(table: Table): string {
  const sending = table.sender.sending.value;
  // The pocket has no signal to lose, so what holds it up is its own device.
  if (isPocket && (sending?.isStuck || table.feed.isLost.value)) {
    return 'This is taking a long time. If it goes on, close Snarl and open it again.';
  }
  if (sending?.isStuck) {
    return `“${sending.label}” waits for a signal. Nothing else can be done until it is sent.`;
  }
  return table.feed.isLost.value ? 'The signal is lost. Snarl will catch up by itself.' : '';
}

/** Says what has gone wrong, over the screen. A dialog hides the dock, so its banner also tells of a question. */
export function Banner({ isInDialog = false }: { isInDialog?: boolean }): JSX.Element {
  const table = useTable();
  const card = useAsked().shown;
  // A dialog may be the very answer to a card that takes commands.
  const takesCommands = card && [card.question, ...card.inPassing].some((each) => each.verbs);
  const question = takesCommands ? undefined : card?.question;
  const isCovered = !isInDialog && dialogs.value.length > 0;
  const text = isCovered ? '' : troubleOf(table) || notice.value;
  return (
    <div class="banner" role="status">
      {text && <p>{sentence(text)}</p>}
      {!text && isInDialog && question && (
        <button type="button" onClick={closeDialogs}>
          A question waits for {question.for}. Show it
        </button>
      )}
    </div>
  );
}
