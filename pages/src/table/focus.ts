import { signal } from '@preact/signals';

export type Tab = 'sheet' | 'cast' | 'log';

/** What a screen is turned to. */
export class Focus {
  /** The pane that a narrow screen shows. */
  readonly tab = signal<Tab>('sheet');
  /** The id of the character whose sheet is open. */
  readonly chosen = signal<string | undefined>(undefined);

  showTab(tab: Tab): void {
    this.tab.value = tab;
  }

  showSheet(id: string): void {
    this.chosen.value = id;
    this.tab.value = 'sheet';
  }
}
