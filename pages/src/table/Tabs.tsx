import type { JSX } from 'preact';
import { Desk } from '../desk/Desk';
import { useTable } from '../live/table';
import { openDialog } from '../parts/dialogs';
import { hasFloor, openFloor } from './floor';
import type { Tab } from './focus';

const tabs: [Tab, string][] = [
  ['sheet', 'Sheet'],
  ['cast', 'Table'],
  ['log', 'Log'],
];

export function Tabs(): JSX.Element {
  const table = useTable();
  const { focus, isGM } = table;
  return (
    <nav class="tabs" aria-label="Sections">
      {hasFloor(table) && (
        <button type="button" aria-current={focus.tab.value === 'floor'} onClick={() => openFloor(table)}>
          Floor
        </button>
      )}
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
