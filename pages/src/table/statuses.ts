import type { Glance } from '../api/types';

export function hasStatus({ statuses }: Pick<Glance, 'statuses'>, kind: string): boolean {
  return statuses?.some((status) => status.kind === kind) === true;
}
