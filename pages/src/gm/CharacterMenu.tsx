import type { JSX } from 'preact';
import type { Values } from '../api/types';
import { useTable } from '../live/table';
import { act, openVerb } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { HideTile } from './HideTile';

/** The rest of what the GM does to one character. */
export function CharacterMenu({ id }: { id: string }): JSX.Element {
  const table = useTable();
  const who = table.find(id);
  if (!who) {
    return <Dialog name="Gone">This character has left the table.</Dialog>;
  }
  const tile = (
    verb: string,
    help: string,
    label = table.labelOf(verb),
    given: Values = { who: who.name },
  ): JSX.Element | undefined => {
    const open = (): void => {
      closeDialog();
      openVerb(table, verb, given);
    };
    return table.verb(verb) && <Tile label={`${label}…`} help={help} verb={verb} onTap={open} />;
  };
  const leave = (): Promise<void> => act(table, { verb: 'leave', values: { who: who.name } }, undefined, closeDialog);
  const isFighting = table.fightOf(who) !== undefined;
  return (
    <Dialog name={who.name}>
      <div class="tiles">
        <HideTile cast={[who]} />
        {isFighting && <Tile label="Leave the fight" help={table.verb('leave')?.help} verb="leave" onTap={leave} />}
        {!isFighting && table.fights.length > 0 && tile('join', 'They take a place in the order.')}
        {isFighting && tile('initiative', 'In place of the roll.')}
        {tile('hazard', 'Rolls the damage, and the soak.')}
        {tile('award', 'With a reason, for the ledger.')}
        {tile('dispel', 'Ends a condition, or a power’s effect.')}
        {tile('always', 'Answers to give without asking.')}
        {tile('arm', 'One that is not in the table’s data.')}
        {tile('set', 'Change anything on the sheet.', 'Edit the sheet')}
        {tile('add', 'A new character with this sheet.', 'Make a copy', { like: who.name })}
        {tile('save-foe', 'Keeps this sheet in the list of Add foes.')}
        {tile('remove', 'They leave the table, sheet and all.')}
      </div>
    </Dialog>
  );
}
