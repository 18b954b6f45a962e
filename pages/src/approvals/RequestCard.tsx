import type { JSX } from 'preact';
import type { Request } from '../api/types';
import { useTable } from '../live/table';
import { act, openVerb } from '../offers/act';
import { openDialog } from '../parts/dialogs';
import { DraftDialog } from './DraftDialog';
import { RequestStage } from './RequestStage';
import { SendBackDialog } from './SendBackDialog';

/** One request, with what the seat can do about it. A draft is opened first, so that none is approved unread. */
export function RequestCard({ request }: { request: Request }): JSX.Element {
  const table = useTable();
  const isDraft = !request.verb;
  const give = (verb: string): Promise<void> => act(table, { verb, values: { request: request.key } });
  const open = (): void => {
    if (request === table.draftOf(table.seat.name)) {
      openVerb(table, 'build');
    } else {
      openDialog(<DraftDialog player={request.player} />);
    }
  };
  return (
    <article class="panel request">
      <b>{request.title}</b>
      {(!table.isGM || request.stage !== 'waiting') && <RequestStage request={request} />}
      <div class="row">
        {isDraft && (
          <button type="button" class={request.stage === 'waiting' ? 'primary' : undefined} onClick={open}>
            See the character…
          </button>
        )}
        {!isDraft && table.isGM && (
          <>
            <button type="button" class="primary" data-verb="approve" onClick={() => give('approve')}>
              Approve
            </button>
            <button
              type="button"
              data-verb="send-back"
              onClick={() => openDialog(<SendBackDialog request={request} />)}
            >
              Refuse…
            </button>
          </>
        )}
        {!isDraft && !table.isGM && (
          <button type="button" data-verb="withdraw" onClick={() => give('withdraw')}>
            Withdraw
          </button>
        )}
      </div>
    </article>
  );
}
