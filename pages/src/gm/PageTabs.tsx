import type { JSX } from 'preact';
import { classes } from '../parts/words';

interface Props {
  pages: string[];
  current: string;
  /** The pages on which something has been changed. */
  touched: string[];
  atFault?: string;
  onTurn(page: string): void;
}

/** The pages of a long form. They stay in view, and mark where its work and its mistake are. */
export function PageTabs({ pages, current, touched, atFault, onTurn }: Props): JSX.Element {
  const turn = (page: string, button: HTMLElement): void => {
    button.closest('.dialog-body')?.scrollTo(0, 0);
    onTurn(page);
  };
  return (
    <nav class="page-tabs" aria-label="Parts of the sheet">
      {pages.map((page) => (
        <button
          key={page}
          type="button"
          class={classes(touched.includes(page) && 'touched', page === atFault && 'at-fault')}
          aria-current={page === current}
          onClick={(event) => turn(page, event.currentTarget)}
        >
          {page}
        </button>
      ))}
    </nav>
  );
}
