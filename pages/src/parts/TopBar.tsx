import './TopBar.css';
import type { ComponentChildren, JSX } from 'preact';
import { flipTheme } from '../app/theme';

export function TopBar({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top">
      {/* biome-ignore lint/a11y/useValidAnchor: The empty address is the lobby's. */}
      <a class="brand" href="#" aria-label="Snarl, all tables">
        <img src="icon.svg" alt="" />
        <span>Snarl</span>
      </a>
      {children}
      <button type="button" class="quiet theme" aria-label="Switch between dark and light" onClick={flipTheme}>
        ◐
      </button>
    </header>
  );
}
