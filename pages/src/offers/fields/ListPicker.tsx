import './List.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice, Param } from '../../api/types';
import { Dialog } from '../../parts/Dialog';
import { closeDialog } from '../../parts/dialogs';
import { SearchBox } from '../../parts/SearchBox';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { byGroup } from '../../parts/words';
import { matching } from './control';
import { isSameWord } from './keys';

interface Props {
  param: Param;
  /** What is on the list as the dialog opens. */
  start: string[];
  onChange(words: string[]): void;
}

/** Picks things for a list, by a search of their names and meanings. A list of text also takes what is typed. */
export function ListPicker({ param, start, onChange }: Props): JSX.Element {
  const [words, setWords] = useState(start);
  const [search, setSearch] = useState('');
  const change = (next: string[]): void => {
    setWords(next);
    onChange(next);
  };
  const isListed = (value: string): boolean => words.some((word) => isSameWord(word, value));
  const flip = ({ value }: Choice): void =>
    change(isListed(value) ? words.filter((word) => !isSameWord(word, value)) : [...words, value]);

  const typed = search.trim();
  const found = matching(param.choices ?? [], typed).toSorted((a, b) => a.label.localeCompare(b.label));
  const isOwn = param.kind === 'text' && typed !== '' && !found.some((choice) => isSameWord(choice.value, typed));
  const addOwn = (): void => {
    change([...words, typed]);
    closeDialog();
  };
  const done = (
    <button type="button" class="primary big" onClick={closeDialog}>
      Done <span class="cost">{words.length} on the list</span>
    </button>
  );
  return (
    <Dialog name={param.label} isWide footer={done}>
      <SearchBox
        label="Search"
        placeholder={param.kind === 'text' ? 'Search, or type your own' : 'Search'}
        value={search}
        onChange={setSearch}
      />
      {byGroup(found, (choice) => choice.group).map(([group, choices]) => (
        <Section key={group} name={group}>
          <div class="tiles broad">
            {choices.map((choice) => (
              <Tile
                key={choice.value}
                label={choice.label}
                help={choice.help}
                class="ticked"
                isOn={isListed(choice.value)}
                onTap={() => flip(choice)}
              />
            ))}
          </div>
        </Section>
      ))}
      {isOwn && <Tile label={`Add “${typed}”`} help="It goes on the sheet as you have typed it." onTap={addOwn} />}
      {found.length === 0 && !isOwn && <p class="hint">The table’s data has nothing like that.</p>}
    </Dialog>
  );
}
