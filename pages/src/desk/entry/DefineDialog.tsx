import './entry.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../../live/table';
import { paramOf, useOffer } from '../../live/useOffer';
import { useRemembered } from '../../live/useRemembered';
import { matching } from '../../offers/fields/control';
import { isSameWord } from '../../offers/fields/keys';
import type { VerbProps } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { Dialog } from '../../parts/Dialog';
import { openDialog, replaceDialog } from '../../parts/dialogs';
import { verbatim } from '../../parts/forms';
import { showNotice } from '../../parts/notice';
import { Problem } from '../../parts/Problem';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { capital } from '../../parts/words';
import { EntryForm } from './EntryForm';
import { GiveDialog } from './GiveDialog';

/** All but the first are flags of the verb. */
const sorts = ['power', 'condition', 'weapon'] as const;

/** Picks the power, condition or weapon to change, or names a new one. */
export function DefineDialog({ verb, given }: VerbProps): JSX.Element {
  const table = useTable();
  const [sort, setSort] = useState(sorts.find((each) => given[each] === true) ?? 'power');
  // The name is kept, since it is the way back to a form that was closed halfway.
  const [typed = '', setTyped] = useRemembered<string>(`name of a ${sort}`);
  const flags = sort === 'power' ? {} : { [sort]: true };
  const { offer, failure } = useOffer({ verb, values: flags });
  const entries = paramOf(offer, 'power')?.choices ?? [];
  const found = matching(entries, typed);
  const name = typed.trim();
  const isNew = name !== '' && !entries.some((entry) => isSameWord(entry.value, name));
  const open = (power: string, label: string, isMade = false): void => {
    const finish = (): void => {
      setTyped(undefined);
      if (isMade && sort !== 'condition' && table.played.length > 0) {
        openDialog(<GiveDialog name={label} isWeapon={sort === 'weapon'} />);
      } else {
        showNotice(`${label} is saved.`);
      }
    };
    replaceDialog(<EntryForm verb={verb} given={{ power, ...flags }} name={label} onDone={finish} />);
  };
  return (
    <Dialog name={`Make or change a ${sort}`} isWide>
      <div class="wrap">
        {sorts.map((each) => (
          <Chip key={each} isOn={each === sort} onTap={() => setSort(each)}>
            {capital(each)}
          </Chip>
        ))}
      </div>
      <div class="row">
        <input
          class="grow"
          aria-label="Its name"
          placeholder="A name, new or old"
          value={typed}
          {...verbatim}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="button" class="primary" disabled={!isNew} onClick={() => open(name, name, true)}>
          Make it
        </button>
      </div>
      <Problem text={failure?.message} />
      {found.length > 0 && (
        <Section name="Or change one">
          <div class="tiles broad entry-list">
            {found.map(({ value, label, help }) => (
              <Tile key={value} label={label} help={help} onTap={() => open(value, label)} />
            ))}
          </div>
        </Section>
      )}
    </Dialog>
  );
}
