import './gm.css';
import type { JSX } from 'preact';
import { isLoopback } from './invitations';

/** Warns of a link that works only on this computer. */
export function Unreachable({ link }: { link: string }): JSX.Element | null {
  if (!isLoopback(link)) {
    return null;
  }
  return (
    <p class="warning">
      Phones cannot reach this address until Snarl is started with <code>--lan</code>.
    </p>
  );
}
