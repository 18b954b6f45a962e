import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import type { System, Values } from '../api/types';
import { useTask } from '../api/useTask';
import { refreshSession } from '../app/session';
import { Sender } from '../live/sender';
import { paramOf } from '../live/useOffer';
import { Chip } from '../parts/Chip';
import { submitting } from '../parts/forms';
import { Problem } from '../parts/Problem';

/** The house rules that suit play on screens. A table gets those that its game has. */
const houseRules = { 'player-modifiers': 'ask', 'approve-xp': 'on', 'approve-goods': 'on' };

async function houseRulesFor(id: string): Promise<Values> {
  const body = { verb: 'option' };
  const offer = await send(api.POST('/api/v1/tables/{id}/offers', { params: { path: { id } }, body }));
  const known = paramOf(offer, 'keys')?.fields?.map((field) => field.name) ?? [];
  return Object.fromEntries(Object.entries(houseRules).filter(([key]) => known.includes(key)));
}

/** Makes a table, sets it up for play on screens, and opens it. */
async function lay(name: string, system: string, withStarter: boolean): Promise<void> {
  const { id } = await send(api.POST('/api/v1/tables', { body: { name, system } }));
  const sender = new Sender(id);
  try {
    const keys = await houseRulesFor(id);
    await sender.give({ verb: 'option', values: { keys } }, 'House rules');
    if (withStarter) {
      await sender.give({ verb: 'include', values: { set: 'starter' } }, 'The starter set');
    }
  } finally {
    // The table is there even if setting it up has failed, so it must be listed.
    await refreshSession();
  }
  location.hash = `#table/${id}`;
}

export function NewTable({ systems }: { systems: System[] }): JSX.Element {
  const task = useTask();
  const [name, setName] = useState('');
  const [system, setSystem] = useState(systems[0]?.name ?? '');
  const [withStarter, setWithStarter] = useState(true);
  return (
    <form class="panel" onSubmit={submitting(() => task.run(() => lay(name, system, withStarter)))}>
      <h2>A new table</h2>
      <label class="named">
        Table name
        <input
          value={name}
          placeholder="Friday night"
          required
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <fieldset class="wrap games">
        <legend>Game</legend>
        {systems.map((each) => (
          <Chip key={each.name} isOn={each.name === system} onTap={() => setSystem(each.name)}>
            {each.title}
          </Chip>
        ))}
      </fieldset>
      <label class="row check">
        <input
          type="checkbox"
          checked={withStarter}
          onChange={(event) => setWithStarter(event.currentTarget.checked)}
        />
        <span>
          Include the starter set of Gifts and powers. <small>It is unofficial, and you can change any of it.</small>
        </span>
      </label>
      <button type="submit" class="primary big" disabled={task.isBusy}>
        Make the table
      </button>
      <Problem text={task.problem} />
    </form>
  );
}
