import './pocket.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openDialog } from '../parts/dialogs';
import { askToPersist, installer, isInstalled, isKept, isPersistent, newVersion, restartAs } from './device';
import { NeedsServer } from './NeedsServer';

function keptText(): string {
  if (isKept.value === undefined) {
    return 'Storing Snarl. Keep the signal a moment.';
  }
  if (isKept.value) {
    return 'Snarl is stored, and works with no signal.';
  }
  return isSecureContext
    ? 'The browser could not store Snarl, so it needs a signal to open. Open it again later to try once more.'
    : 'Snarl needs a signal to open, since this address does not start with https.';
}

function installingText(): string {
  // Only Apple's browsers have this property.
  return 'standalone' in navigator
    ? 'Tap Share and “Add to Home Screen” before you make a table, since the icon has its own tables.'
    : 'To keep it at hand, choose “Add to Home Screen” in the browser’s menu.';
}

/** Says in the pocket's lobby how far the device can be trusted with the site and its tables. */
export function DevicePanel(): JSX.Element {
  const [hasAskedAgain, setAskedAgain] = useState(false);
  const version = newVersion.value;
  const install = async (): Promise<void> => {
    await installer.value?.prompt();
    installer.value = undefined;
  };
  const isRefused = isPersistent.value === false;
  const askAgain = async (): Promise<void> => {
    await askToPersist();
    setAskedAgain(true);
  };
  return (
    <section class="panel device" aria-label="This device">
      <h2>This device</h2>
      <p role="status" class={isKept.value === false ? 'caution' : undefined}>
        {keptText()}
      </p>
      {version && (
        <button type="button" class="primary" onClick={() => restartAs(version)}>
          Restart with the new version
        </button>
      )}
      {!installer.value && !isInstalled() && <p class="hint">{installingText()}</p>}
      {isRefused && (
        <p class="caution" aria-live="polite">
          The browser has refused {hasAskedAgain && 'again '}to keep your tables for good, and may clear them if space
          is short or you stay away. Save a backup after each game.
        </p>
      )}
      {/* Firefox asks its user, who may never answer. */}
      {!isRefused && (
        <p class="hint">
          {isPersistent.value ? 'The browser will keep your tables. They are ' : 'Your tables are '}
          nowhere else, so save a backup after each game.
        </p>
      )}
      <div class="wrap">
        {installer.value && (
          <button type="button" onClick={install}>
            Add to the Home Screen
          </button>
        )}
        {isRefused && (
          <button type="button" onClick={askAgain}>
            Ask the browser again
          </button>
        )}
        <button type="button" onClick={() => openDialog(<NeedsServer />)}>
          What needs a server?
        </button>
      </div>
    </section>
  );
}
