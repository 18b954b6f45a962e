import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LogPage } from './LogPage';

interface Props {
  /** Where the next page starts. It is missing if there is no such page. */
  before?: string;
  search?: string;
  all: boolean;
}

/** A button that gives way to the next page of the log. */
export function Earlier({ before, search, all }: Props): JSX.Element | null {
  const [isWanted, setWanted] = useState(false);
  if (!before) {
    return null;
  }
  if (isWanted) {
    return <LogPage search={search} before={before} all={all} />;
  }
  return (
    <button type="button" onClick={() => setWanted(true)}>
      Earlier
    </button>
  );
}
