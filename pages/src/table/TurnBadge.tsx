import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { goingIn } from './now';

export function TurnBadge({ who }: { who: Fighter }): JSX.Element | null {
  const table = useTable();
  if (table.questions.some((question) => question.for === who.name)) {
    return <em class="badge asked">asked</em>;
  }
  if (goingIn(table.fightOf(who), table.isGM)?.id !== who.id) {
    return null;
  }
  return <em class="badge">{!table.isGM && table.plays(who) ? 'your go' : 'to act'}</em>;
}
