import './desk.css';
import '../gm/gm.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { download } from '../api/files';
import { useTask } from '../api/useTask';
import { useTable } from '../live/table';
import { Chip } from '../parts/Chip';
import { Dialog } from '../parts/Dialog';
import { showNotice } from '../parts/notice';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { toggled } from '../parts/words';
import { isHidden, isPlayers, secrecyWarning } from './printing';

interface Format {
  label: string;
  format: string;
  /** The end of the file's name. */
  file: string;
}

const onPaper: Format[] = [
  { label: 'Sheets', format: 'sheets', file: 'sheets.html' },
  { label: 'Pocket cards', format: 'cards', file: 'cards.html' },
];
const forPrograms: Format[] = [
  { label: 'Spreadsheet', format: 'csv', file: 'characters.csv' },
  { label: 'YAML', format: 'yaml', file: 'characters.yaml' },
  { label: 'JSON', format: 'json', file: 'characters.json' },
];

function logFormats(label: string, file: string): Format[] {
  return [
    { label, format: 'log-html', file: `${file}.html` },
    { label: `${label}, as Markdown`, format: 'log-md', file: `${file}.md` },
  ];
}

/** Sheets and cards to print, the characters for other programs, and the log. */
export function Export(): JSX.Element {
  const table = useTable();
  const task = useTask();
  const { isGM, played } = table;
  const usual = played.filter((who) => !isGM || isPlayers(who)).map((who) => who.id);
  const [ids, setIDs] = useState(usual);
  const chosen = played.filter((who) => ids.includes(who.id));
  // With no names the server takes everyone, and the names of a large cast would not fit in an address.
  const name = chosen.length === played.length ? undefined : chosen.map((who) => who.name);
  const buttons = (formats: Format[], query: { name?: string[]; players?: boolean }, isIdle = false): JSX.Element => (
    <div class="wrap">
      {formats.map(({ label, format, file }) => {
        const params = { ...table.params, query: { ...query, format } };
        const saved = `${table.view.name} ${file}`;
        const save = async (): Promise<void> => {
          await download(api.GET('/api/v1/tables/{id}/export', { params, parseAs: 'blob' }), saved);
          showNotice(`Look for “${saved}” in your downloads.`);
        };
        return (
          <button key={format} type="button" disabled={isIdle} onClick={() => task.run(save)}>
            {label}
          </button>
        );
      })}
    </div>
  );
  const warning = isGM ? secrecyWarning(chosen) : '';
  const calm =
    chosen.length > 0 ? 'Each button downloads a file. Open that to print it.' : 'Choose who is to be printed.';
  const footer = (
    <div class="print-outlook">
      {task.problem ? (
        <Problem text={task.problem} />
      ) : (
        <p class={warning ? 'warning' : 'hint'} role="status">
          {warning || calm}
        </p>
      )}
    </div>
  );
  return (
    <Dialog name="Print and download" footer={footer}>
      <Section name="Who">
        <div class="wrap">
          {played.map((who) => (
            <Chip key={who.id} isOn={ids.includes(who.id)} onTap={() => setIDs(toggled(ids, who.id))}>
              {who.name} {isGM && !isPlayers(who) && <small>{isHidden(who) ? 'hidden' : 'no player'}</small>}
            </Chip>
          ))}
        </div>
        {isGM && (
          <div class="wrap">
            <button type="button" class="quiet" onClick={() => setIDs(usual)}>
              Only players’ characters
            </button>
            <button type="button" class="quiet" onClick={() => setIDs(played.map((who) => who.id))}>
              Everyone
            </button>
          </div>
        )}
      </Section>
      <Section name="To print">{buttons(onPaper, { name }, chosen.length === 0)}</Section>
      <Section name="For other programs">{buttons(forPrograms, { name }, chosen.length === 0)}</Section>
      <Section name="The whole table’s log">
        {isGM && buttons(logFormats('For the players', 'log for players'), { players: true })}
        {buttons(logFormats(isGM ? 'With secrets' : 'The log', 'log'), {})}
      </Section>
    </Dialog>
  );
}
