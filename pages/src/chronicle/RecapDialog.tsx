import './chronicle.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item, Result } from '../api/types';
import { useLoad } from '../api/useLoad';
import { type Table, useTable } from '../live/table';
import type { VerbProps } from '../offers/useForm';
import { Chip } from '../parts/Chip';
import { Dialog } from '../parts/Dialog';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { capital } from '../parts/words';

interface Recap {
  /** How many sessions or scenes ago it was. */
  back: number;
  result: Result;
}

/** With no `back`, it reads the present stretch, or the one before if nothing has happened yet. */
async function read(table: Table, of: string, back: number | undefined): Promise<Recap> {
  const result = await table.giveNext({ verb: 'recap', values: { of, back: back ?? 0 } });
  const looksBack = back === undefined && !result.lists?.length && result.earlier;
  return looksBack ? read(table, of, 1) : { back: back ?? 0, result };
}

/** A gain has the character as its name. Any other item has the deed as its name, and who did it as its value. */
function sentenceOf({ key, name, value }: Item): string {
  return key === 'gained' || key === 'learned' ? `${name} ${value}.` : `${value} ${name.toLowerCase()}.`;
}

/** What happened in a session or a scene, as far as the seat may know. */
export function RecapDialog({ verb }: VerbProps): JSX.Element {
  const table = useTable();
  const [wanted, want] = useState<{ of: string; back?: number }>({ of: 'session' });
  const { of } = wanted;
  const { data, failure } = useLoad(() => read(table, of, wanted.back), [wanted], table.feed.watch);
  const back = data?.back ?? 0;
  const footer = (
    <div class="row">
      <button type="button" class="grow" disabled={!data?.result.earlier} onClick={() => want({ of, back: back + 1 })}>
        Earlier
      </button>
      <button type="button" class="grow" disabled={back === 0} onClick={() => want({ of, back: back - 1 })}>
        Later
      </button>
    </div>
  );
  return (
    <Dialog name={table.labelOf(verb)} footer={footer}>
      <div class="wrap">
        {['session', 'scene'].map((stretch) => (
          <Chip key={stretch} isOn={of === stretch} onTap={() => want({ of: stretch })}>
            {capital(stretch)}
          </Chip>
        ))}
      </div>
      <Problem text={failure?.message} />
      <p class="hint">{data?.result.notes?.map((note) => note.text).join(' ')}</p>
      {data?.result.lists?.map((scene, index) => (
        <Section key={index} name={scene.title}>
          <ul class="prose-list">
            {scene.items?.map((item) => (
              <li key={item.name}>{sentenceOf(item)}</li>
            ))}
          </ul>
        </Section>
      ))}
    </Dialog>
  );
}
