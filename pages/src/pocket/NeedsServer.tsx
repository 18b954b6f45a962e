import './pocket.css';
import type { JSX } from 'preact';
import { Dialog } from '../parts/Dialog';

/** What the pocket cannot do, and the way to a Snarl that can. */
export function NeedsServer(): JSX.Element {
  return (
    <Dialog name="What needs a server">
      <p>This Snarl runs on your device alone, so you act and answer for everyone. These need a server:</p>
      <ul class="needs-server">
        <li>Seats and invitations, so that players and other storytellers can use their own phones</li>
        <li>Discord</li>
        <li>Importing an Excel workbook. A sheet that is saved as CSV works here.</li>
        <li>Backups that are made without your asking</li>
      </ul>
      <p>
        To move a table to a server, download its backup here, and choose “Restore a backup” there. The same steps bring
        a table from a server to this device.
      </p>
    </Dialog>
  );
}
