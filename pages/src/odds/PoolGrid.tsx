import type { JSX } from 'preact';
import { api, send } from '../api/client';
import { useLoad } from '../api/useLoad';
import { byGroup, percent } from '../parts/words';
import type { Pool } from './dice';
import { type Cell, cellAfter, cellText, isSameCell } from './grid';

function idOf({ dice, difficulty }: Cell): string {
  return `pool-${dice}-${difficulty}`;
}

/** The chance to succeed with each pool. Tab stops at one cell, and the arrow keys go on from there. */
export function PoolGrid({ pool, onChange }: { pool: Pool; onChange(pool: Pool): void }): JSX.Element | null {
  const query = { specialty: pool.specialty, willpower: pool.willpower };
  const { data: cells } = useLoad(() => send(api.GET('/api/v1/odds/pools', { params: { query } })), [query]);
  if (!cells) {
    return null;
  }
  const rows = byGroup(cells, (cell) => String(cell.dice));
  const stop = cells.find((cell) => isSameCell(cell, pool)) ?? cells[0];
  const pick = ({ dice, difficulty }: Cell): void => onChange({ ...pool, dice, difficulty });
  const move = (event: KeyboardEvent, from: Cell): void => {
    const to = cellAfter(event.key, from, cells);
    if (to) {
      event.preventDefault();
      pick(to);
      document.getElementById(idOf(to))?.focus();
    }
  };
  return (
    <div class="panel">
      <table class="heat">
        <caption>
          <h2>Chance to succeed</h2>
          <span class="hint">
            In percent, with dice down and difficulty across.{pool.willpower && ' Willpower is spent on each roll.'}
          </span>
        </caption>
        <thead>
          <tr>
            <td />
            {rows[0]?.[1].map(({ difficulty }) => (
              <th key={difficulty} scope="col">
                {difficulty}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([dice, row]) => (
            <tr key={dice}>
              <th scope="row">{dice}</th>
              {row.map((cell) => (
                <td key={cell.difficulty} style={{ '--part': cell.success ** 3 }}>
                  <button
                    type="button"
                    id={idOf(cell)}
                    tabIndex={cell === stop ? 0 : -1}
                    aria-label={`${dice} against ${cell.difficulty}: ${percent(cell.success)}`}
                    aria-pressed={isSameCell(cell, pool)}
                    onClick={() => pick(cell)}
                    onKeyDown={(event) => move(event, cell)}
                  >
                    {cellText(cell.success)}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
