import type { JSX } from 'preact';
import { isPocket } from '../app/site';
import { NeedsServer } from '../pocket/NeedsServer';
import { Seats } from './Seats';

/** The dialog for seats. The pocket has none, and says why. */
export function seatsDialog(): JSX.Element {
  return isPocket ? <NeedsServer /> : <Seats />;
}
