import './Dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { CrossButton } from './CrossButton';
import { DialogBanner } from './DialogStack';
import { closeDialog } from './dialogs';
import { classes } from './words';

interface Props {
  name: string;
  isWide?: boolean;
  isShort?: boolean;
  /** It stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog, for `openDialog`. Its size is fixed, so that nothing in it moves as more arrives. */
export function Dialog({ name, isWide, isShort, footer, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={element} class={classes(isWide && 'wide', isShort && 'short')} aria-label={name} onClose={closeDialog}>
      <header>
        <h2>{name}</h2>
        <CrossButton label="Close" onTap={closeDialog} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A part that scrolls must be reachable by keyboard. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
      {useContext(DialogBanner)}
    </dialog>
  );
}
