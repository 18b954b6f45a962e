import { type ComponentChildren, createContext, Fragment, type JSX } from 'preact';
import { dialogs } from './dialogs';

/** What every dialog shows under its title, since it covers the screen's own banners. */
export const DialogBanner = createContext<ComponentChildren>(null);

/** Draws the open dialogs. Each screen has one of these, inside whatever context its dialogs need. */
export function DialogStack({ banner }: { banner?: ComponentChildren }): JSX.Element {
  return (
    <DialogBanner.Provider value={banner}>
      {dialogs.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </DialogBanner.Provider>
  );
}
