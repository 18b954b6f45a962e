import type { ComponentChildren, JSX } from 'preact';
import type { Offer } from '../api/types';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { act, openVerb } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog, replaceDialog } from '../parts/dialogs';
import { Section } from '../parts/Section';
import { Tile } from '../parts/Tile';
import { count } from '../parts/words';
import { PickerByScene } from '../scenes/PickerByScene';
import { commonVerbs } from './commonVerbs';
import { SideDialog } from './SideDialog';
import { verbsForSeveral } from './verbsForSeveral';

/** Does one thing to several characters, as one action. Those who were picked stay picked for next time. */
export function Several(): JSX.Element {
  const table = useTable();
  const [ids = [], pick] = useRemembered<string[]>('several');
  const names = table.cast.filter((who) => ids.includes(who.id)).map((who) => who.name);
  const open = (verb: string): void => {
    closeDialog();
    openVerb(table, verb, { who: names });
  };
  const hide = (hidden: boolean): Promise<void> =>
    act(table, { verb: 'set', values: { who: names, keys: { hidden } } }, undefined, closeDialog);
  const verbs = verbsForSeveral(table.verbs, table.fights.length > 0);
  const tilesOf = (offers: Offer[]): JSX.Element[] =>
    offers.map(({ verb, label, help }) => (
      <Tile key={verb} label={`${label}…`} help={help} verb={verb} onTap={() => open(verb)} />
    ));
  const shelf = (name: string, tiles: ComponentChildren): JSX.Element => (
    <Section name={name}>
      <fieldset class="tiles" disabled={names.length === 0} aria-label={name}>
        {tiles}
      </fieldset>
    </Section>
  );
  const footer = (
    <>
      <small aria-live="polite">
        {names.length > 0 ? `${count(names.length, 'character')} picked.` : 'First pick the characters.'}
      </small>
      <div class="tools">
        {Object.entries(commonVerbs).map(([verb, label]) => (
          <button key={verb} type="button" class="primary" disabled={names.length === 0} onClick={() => open(verb)}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
  return (
    <Dialog name="Several at once" isWide footer={footer}>
      <PickerByScene cast={table.cast} picked={ids} onChange={pick} />
      {shelf(
        'In the scene',
        <>
          <Tile label="Hide" help="From the players." onTap={() => hide(true)} />
          <Tile label="Reveal" help="To the players." onTap={() => hide(false)} />
          <Tile label="Put on a side…" onTap={() => replaceDialog(<SideDialog names={names} />)} />
          {tilesOf(verbs.fights)}
        </>,
      )}
      {shelf('By the rules', tilesOf(verbs.rules))}
      {shelf('Their sheets', tilesOf(verbs.sheets))}
    </Dialog>
  );
}
