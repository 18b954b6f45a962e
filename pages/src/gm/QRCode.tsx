import './InvitationDialog.css';
import type { JSX } from 'preact';
import { type Invitation, pathOf } from './invitations';

export function QRCode({ invitation }: { invitation: Invitation }): JSX.Element {
  const rows = invitation.qr ?? [];
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="The link as a QR code">
      <path d={pathOf(rows)} />
    </svg>
  );
}
