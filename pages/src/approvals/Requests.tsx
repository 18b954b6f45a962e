import './approvals.css';
import type { JSX } from 'preact';
import type { Request } from '../api/types';
import { useTable } from '../live/table';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { Section } from '../parts/Section';
import { RequestCard } from './RequestCard';

/** All that waits for the GM, oldest first. A player sees only their own. */
export function Requests(): JSX.Element {
  const { requests, isGM } = useTable();
  const waiting = requests.filter((request) => request.stage === 'waiting');
  const unsent = requests.filter((request) => request.stage !== 'waiting');
  const draw = (request: Request): JSX.Element => <RequestCard key={request.key} request={request} />;
  return (
    <Dialog name={isGM ? 'Waiting for you' : 'Your requests'} footer={<DoneButton class="big" />}>
      {waiting.map(draw)}
      {waiting.length === 0 && (isGM || unsent.length === 0) && <p class="empty">Nothing waits for approval.</p>}
      {unsent.length > 0 && <Section name="Still being made">{unsent.map(draw)}</Section>}
    </Dialog>
  );
}
