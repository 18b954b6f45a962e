import type { Schemas } from '../api/types';
import type { Column } from '../parts/Columns';

/** More columns than this would not fit on a phone. */
const mostColumns = 8;

/** How far a share may be from the truth, in points of percent. */
export function marginOf({ p, low, high }: Omit<Schemas['SimShare'], 'count'>): string {
  return `±${(100 * Math.max(high - p, p - low)).toFixed(1)}`;
}

/** Makes a chart of counts, in the order of their values. A long spread is gathered into ranges. */
export function columnsOf(histogram: Schemas['SimCount'][]): Column[] {
  const total = (counts: Schemas['SimCount'][]): number => counts.reduce((sum, each) => sum + each.count, 0);
  const all = total(histogram);
  // A few very long fights must not squeeze the rest into one column.
  const usual = histogram.filter((each) => each.count >= all / 200).map((each) => each.value);
  const first = histogram[0]?.value ?? 0;
  const span = Math.max(first, ...usual) - first + 1;
  const step = Math.ceil(span / mostColumns);
  const length = Math.ceil(span / step);
  return Array.from({ length }, (_, index) => {
    const from = first + index * step;
    const to = from + step - 1;
    const takesRest = index === length - 1 && histogram.some((each) => each.value > to);
    const within = histogram.filter((each) => each.value >= from && (takesRest || each.value <= to));
    const range = step === 1 ? String(from) : `${from}–${to}`;
    return { label: takesRest ? `${from}+` : range, p: total(within) / all };
  });
}
