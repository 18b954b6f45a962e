import { signal } from '@preact/signals';
import type { Fighter } from '../api/types';

export type Tab = 'floor' | 'sheet' | 'cast' | 'log';

/** What a screen is turned to. */
export class Focus {
  /** The pane that a narrow screen shows. */
  readonly tab = signal<Tab>('sheet');
  /** The id of the character whose sheet is open. */
  readonly chosen = signal<string | undefined>(undefined);
  /** The ids of those who were there before this seat added someone, until the newcomer has been shown. */
  readonly known = signal<string[] | undefined>(undefined);

  showTab(tab: Tab): void {
    this.tab.value = tab;
  }

  showSheet(id: string): void {
    this.chosen.value = id;
    this.tab.value = 'sheet';
  }

  /** The reply to a command and the change that it makes can come in either order, so the newcomer is waited for. */
  expectNewcomer(castBefore: Fighter[]): void {
    this.known.value = castBefore.map((who) => who.id);
  }

  showNewcomer(cast: Fighter[]): void {
    const known = this.known.value;
    const newcomer = known && cast.find((who) => !known.includes(who.id));
    if (newcomer) {
      this.known.value = undefined;
      this.showSheet(newcomer.id);
    }
  }
}
