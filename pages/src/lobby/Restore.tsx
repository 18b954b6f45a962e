import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import { asFailure, type Failure } from '../api/failure';
import { asBody, filePatience, requireSize } from '../api/files';
import type { Schemas } from '../api/types';
import { useTask } from '../api/useTask';
import { refreshSession } from '../app/session';
import { isPocket } from '../app/site';
import { Chip } from '../parts/Chip';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { FileChooser } from '../parts/FileChooser';
import { Problem } from '../parts/Problem';
import { noteRestored } from '../pocket/backups';
import { tablesIn, textOf } from './backupTables';
import { RestoreResult } from './RestoreResult';

const mostMebibytes = 64;

/** Adds the tables of a backup, or brings them up to date. */
export function Restore(): JSX.Element {
  const task = useTask();
  const [file, setFile] = useState<File>();
  const [name, setName] = useState('');
  const [tables, setTables] = useState<string[]>([]);
  // With no table picked, all are restored.
  const [only, setOnly] = useState<string>();
  const [refusal, setRefusal] = useState<Failure>();
  const [result, setResult] = useState<{ restored: Schemas['RestoredTable'][]; others: string[] }>();
  const choose = async (backup: File): Promise<void> => {
    setRefusal(undefined);
    requireSize(backup, mostMebibytes);
    setTables(tablesIn(await textOf(backup)));
    setOnly(undefined);
    setFile(backup);
  };
  const pick = (table: string | undefined): void => {
    setRefusal(undefined);
    setOnly(table);
  };
  const rename = (to: string): void => {
    setRefusal(undefined);
    setName(to);
  };
  const restore = async (backup: File, query: { table?: string; name?: string }): Promise<void> => {
    setRefusal(undefined);
    try {
      const restored = await send(api.POST('/api/v1/backups', { params: { query }, ...asBody(backup) }), filePatience);
      if (isPocket) {
        await noteRestored(restored ?? []);
      }
      await refreshSession();
      setName('');
      setResult({ restored: restored ?? [], others: query.table ? tables.filter((t) => t !== query.table) : [] });
    } catch (thrown) {
      const failure = asFailure(thrown);
      if (!failure.clash) {
        throw failure;
      }
      setRefusal(failure);
    }
  };
  if (result) {
    const done = (
      <button type="button" class="primary big" onClick={closeDialog}>
        Done
      </button>
    );
    const chooseAnother = (): void => {
      setOnly(result.others[0]);
      setResult(undefined);
    };
    return (
      <Dialog name="Restore a backup" footer={done}>
        <RestoreResult {...result} onMore={chooseAnother} />
      </Dialog>
    );
  }
  const canRename = tables.length <= 1 || only !== undefined;
  const asChosen = { table: only, name: (canRename && name.trim()) || undefined };
  // The same choice would only be refused again, so the button offers a copy until the choice changes.
  const clash = refusal?.clash;
  const query = clash ? { table: clash.table, name: clash.free_name } : asChosen;
  const label = clash ? `Keep it as a copy called “${clash.free_name}”` : 'Restore it';
  const footer = (
    <>
      <Problem text={refusal ? `${refusal.message} Nothing was changed.` : task.problem} />
      <button
        type="button"
        class="primary big"
        disabled={!file || task.isBusy}
        onClick={() => file && task.run(() => restore(file, query))}
      >
        {task.isBusy ? 'Restoring…' : label}
      </button>
    </>
  );
  return (
    <Dialog name="Restore a backup" footer={footer}>
      <FileChooser
        name={file?.name}
        help="Its tables are added, or brought up to date. Nothing is overwritten."
        onChoose={(chosen) => task.run(() => choose(chosen))}
      />
      {tables.length > 1 && (
        <fieldset class="wrap games">
          <legend>What to restore</legend>
          <Chip isOn={only === undefined} onTap={() => pick(undefined)}>
            All {tables.length} tables
          </Chip>
          {tables.map((table) => (
            <Chip key={table} isOn={table === only} onTap={() => pick(table)}>
              Only {table}
            </Chip>
          ))}
        </fieldset>
      )}
      {canRename && (
        <label class="named">
          Another name, if you want a copy
          <input value={name} autocomplete="off" onInput={(event) => rename(event.currentTarget.value)} />
          {!isPocket && <small>A copy leaves the seats behind, so its players need new invitations.</small>}
        </label>
      )}
    </Dialog>
  );
}
