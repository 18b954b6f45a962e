import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import { useTable } from '../../live/table';
import { paramOf } from '../../live/useOffer';
import { act, openVerb } from '../../offers/act';
import { Chip } from '../../parts/Chip';
import { Dialog } from '../../parts/Dialog';
import { DoneButton } from '../../parts/DoneButton';
import { Problem } from '../../parts/Problem';
import { Section } from '../../parts/Section';
import { keysToGive } from './giving';

/** Puts a power or a weapon that has just been made on sheets, with one tap for each. */
export function GiveDialog({ name, isWeapon }: { name: string; isWeapon: boolean }): JSX.Element {
  const table = useTable();
  const task = useTask();
  const [holders, setHolders] = useState<string[]>([]);
  const give = async (who: string): Promise<void> => {
    const offer = await table.open({ verb: 'set', values: { who } }, 'none');
    const keys = keysToGive(paramOf(offer, 'keys')?.fields ?? [], name, isWeapon);
    if (!keys) {
      // The sheet must say more than its name, such as a level.
      openVerb(table, 'set', { who });
      return;
    }
    await act(table, { verb: 'set', values: { who, keys } }, undefined, () => setHolders((names) => [...names, who]));
  };
  return (
    <Dialog name={`${name} is saved`} isShort footer={<DoneButton class="primary" />}>
      <Section name="Give it to">
        <div class="wrap">
          {table.played.map((who) => (
            <Chip key={who.id} isOn={holders.includes(who.name)} onTap={() => task.run(() => give(who.name))}>
              {who.name}
            </Chip>
          ))}
        </div>
      </Section>
      <p class="hint">A tap puts it on their sheet. To give it later or take it away, tap Edit on the sheet.</p>
      <Problem text={task.problem} />
    </Dialog>
  );
}
