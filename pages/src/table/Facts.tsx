import './Facts.css';
import type { JSX } from 'preact';
import type { Item } from '../api/types';
import { useTable } from '../live/table';
import { capital, title } from '../parts/words';
import { Moon } from './Moon';

export function factText({ key, kind, name, value = '', word = '' }: Item): string {
  switch (key) {
    case 'clock':
      return capital(value);
    case 'moon':
      return `${title(word)} moon`;
    default:
      return kind === 'flag' ? `${title(name)}: ${value}` : `${title(name)} ${value}`;
  }
}

/** The clock, the scene, and whatever else holds for the whole table. */
export function Facts(): JSX.Element {
  return (
    <ul class="facts">
      {useTable().view.facts?.map((fact) => (
        <li key={fact.name}>
          {fact.key === 'moon' && <Moon phase={fact.word ?? ''} />}
          {factText(fact)}
        </li>
      ))}
    </ul>
  );
}
