import './InvitationDialog.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { showNotice } from '../parts/notice';
import type { Invitation } from './invitations';
import { QRCode } from './QRCode';
import { Unreachable } from './Unreachable';

/** A seat's QR code, code and link. The server keeps none of them, so this is the only time that they are shown. */
export function InvitationDialog({ name, invitation }: { name: string; invitation: Invitation }): JSX.Element {
  const { link, token } = invitation;
  const box = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      showNotice('The link is copied.');
    } catch {
      // A page on a local network has no clipboard of its own, since it is not served securely.
      showNotice(document.execCommand('copy') ? 'The link is copied.' : 'The link is selected, for you to copy.');
    }
  };
  const done = (
    <button type="button" class="primary big" onClick={closeDialog}>
      Done
    </button>
  );
  return (
    <Dialog name={`${name}’s invitation`} footer={done}>
      <Unreachable link={link} />
      <QRCode invitation={invitation} />
      <p class="code seat-code">{token}</p>
      <p class="hint">
        {name} can scan this, or type the code at {new URL(link).host}. It is shown only now.
      </p>
      <div class="row">
        <input
          ref={box}
          class="grow"
          readOnly
          value={link}
          aria-label="The link"
          onFocus={() => box.current?.select()}
        />
        <button type="button" onClick={copy}>
          Copy
        </button>
      </div>
      <a class="button" href={link} target="_blank" rel="noopener noreferrer">
        Open it in a new tab
      </a>
    </Dialog>
  );
}
