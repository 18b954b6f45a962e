import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asFailure } from '../api/failure';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { Field } from '../offers/fields/Field';
import { Dialog } from '../parts/Dialog';
import { Problem } from '../parts/Problem';
import { invite } from './invite';
import { PlayedPicker } from './PlayedPicker';
import { useSeats } from './useSeats';

interface Draft {
  name: string;
  characters: string[];
  gm: boolean;
}

const blank: Draft = { name: '', characters: [], gm: false };

/** Invites a player or a second GM. A name that has a seat already keeps its characters, and gains these. */
export function NewSeatDialog(): JSX.Element {
  const table = useTable();
  const { reload } = useSeats();
  const [draft = blank, setDraft] = useRemembered<Draft>('new seat');
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);
  const change = (changed: Partial<Draft>): void => {
    setDraft({ ...draft, ...changed });
    setProblem(undefined);
  };
  const submit = async (): Promise<void> => {
    const characters = draft.gm ? [] : draft.characters.filter((name) => table.find(name));
    setSending(true);
    try {
      await invite(table, { name: draft.name.trim(), gm: draft.gm, characters });
      setDraft(undefined);
      reload();
    } catch (thrown) {
      setProblem(asFailure(thrown).message);
      setSending(false);
    }
  };
  const footer = (
    <>
      <div class="outlook">
        <Problem text={problem} />
      </div>
      <button type="button" class="primary big" disabled={isSending || draft.name.trim() === ''} onClick={submit}>
        Make the invitation
      </button>
    </>
  );
  return (
    <Dialog name="Invite someone new" footer={footer}>
      <Field
        param={{ name: 'name', label: 'Their name', kind: 'text', help: 'The person’s name, not their character’s.' }}
        value={draft.name}
        onChange={(name) => change({ name: String(name) })}
      />
      <Field
        param={{
          name: 'gm',
          label: 'Make them a GM too',
          kind: 'flag',
          help: 'For another storyteller. A GM sees and can change everything.',
        }}
        value={draft.gm}
        onChange={(gm) => change({ gm: gm === true })}
      />
      {!draft.gm && (
        <PlayedPicker seat={draft.name} picked={draft.characters} onChange={(characters) => change({ characters })} />
      )}
    </Dialog>
  );
}
