import type { JSX } from 'preact';
import { openDialog } from '../parts/dialogs';
import { askToPersist, installer, isInstalled, isKept, isPersistent, newVersion, restartAs } from './device';
import { NeedsServer } from './NeedsServer';

function keptText(): string {
  if (isKept.value === undefined) {
    return 'Storing Snarl on this device. Keep the signal for a moment more.';
  }
  if (isKept.value) {
    return 'Snarl is stored on this device, and works with no signal.';
  }
  return isSecureContext
    ? 'The browser could not store Snarl, so it needs a signal to open. Open it again later to try once more.'
    : 'Snarl needs a signal to open, since this address does not start with https.';
}

/** Says in the pocket's lobby how far the device can be trusted with the site and its tables. */
export function DevicePanel(): JSX.Element {
  const version = newVersion.value;
  const install = async (): Promise<void> => {
    await installer.value?.prompt();
    installer.value = undefined;
  };
  return (
    <section class="panel" aria-label="This device">
      <h2>This device</h2>
      <p role="status">{keptText()}</p>
      {version && (
        <button type="button" class="primary" onClick={() => restartAs(version)}>
          Restart with the new version
        </button>
      )}
      {installer.value ? (
        <button type="button" onClick={install}>
          Add to the Home Screen
        </button>
      ) : (
        !isInstalled() && (
          <p class="hint">
            To keep it at hand, choose “Add to Home Screen” in your browser’s menu, or under Share. On an iPhone do that
            before you make a table, since the icon has its own tables.
          </p>
        )
      )}
      {isPersistent.value === false && (
        <div class="caution stack">
          <p>
            The browser has refused to keep your tables for good. It may clear them away if the device runs short of
            space, or if you stay away for long. Save a backup after each game.
          </p>
          <button type="button" onClick={askToPersist}>
            Ask the browser again
          </button>
        </div>
      )}
      {isPersistent.value && (
        <p class="hint">The browser will keep your tables. They are nowhere else, so save a backup after each game.</p>
      )}
      <button type="button" onClick={() => openDialog(<NeedsServer />)}>
        What needs a server?
      </button>
    </section>
  );
}
