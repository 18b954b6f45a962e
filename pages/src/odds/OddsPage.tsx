import type { JSX } from 'preact';
import { TopBar } from '../parts/TopBar';

export function OddsPage(): JSX.Element {
  return <TopBar />;
}
