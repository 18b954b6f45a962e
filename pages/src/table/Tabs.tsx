import type { JSX } from 'preact';
import { Desk } from '../desk/Desk';
import { useTable } from '../live/table';
import { openDialog } from '../parts/dialogs';
import type { Tab } from './focus';

const tabs: [Tab, string][] = [
  ['sheet', 'Sheet'],
  ['cast', 'Table'],
  ['log', 'Log'],
];

export function Tabs(): JSX.Element {
  const { focus, isGM } = useTable();
  return (
    <nav class="tabs" aria-label="Sections">
      {tabs.map(([tab, label]) => (
        <button
          key={tab}
          type="button"
          class={`to-${tab}`}
          aria-current={focus.tab.value === tab}
          onClick={() => focus.showTab(tab)}
        >
          {label}
        </button>
      ))}
      <button type="button" onClick={() => openDialog(<Desk />)}>
        {isGM ? 'GM’s desk' : 'Menu'}
      </button>
    </nav>
  );
}
