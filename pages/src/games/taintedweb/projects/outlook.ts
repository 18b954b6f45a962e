// Words the odds of a project.
import type { Chance, Odds } from '../../../api/types';
import { capital, count, duration, percent } from '../../../parts/words';

/** Odds that leave less than this unexplored are as good as whole. */
const negligible = 0.005;
const hour = 3600;

function chanceOf(odds: Odds | undefined, event: string): Chance | undefined {
  return odds?.rows?.[0]?.chances?.find((chance) => chance.event === event);
}

function unexplored(odds: Odds | undefined): number {
  return odds?.rows?.[0]?.unresolved ?? 0;
}

/** The mean hours of work. Where some paths were not followed, it is only as much as is sure. */
export function hoursOf(odds: Odds | undefined): { hours: number; isLeast: boolean } | undefined {
  const mean = chanceOf(odds, 'hours')?.mean;
  if (mean === undefined) {
    return undefined;
  }
  const isLeast = unexplored(odds) > negligible;
  return { hours: isLeast ? Math.floor(mean * (1 - unexplored(odds))) : mean, isLeast };
}

/** How long some work should take, as in "about 7 hours". */
export function meanTime(odds: Odds | undefined): string | undefined {
  const mean = hoursOf(odds);
  if (!mean) {
    return undefined;
  }
  if (mean.isLeast) {
    return `over ${count(mean.hours, 'hour')}`;
  }
  const minutes = 10 * Math.round(6 * mean.hours);
  return `about ${minutes < 60 ? count(minutes, 'minute') : count(Math.round(mean.hours), 'hour')}`;
}

/** The longest that some work can take, as in "up to 5 hours". */
export function longestTime(odds: Odds | undefined): string | undefined {
  const lengths = chanceOf(odds, 'hours')?.spread?.map((amount) => Math.round(amount.value * hour));
  if (!lengths?.length) {
    return undefined;
  }
  return `${lengths.length > 1 ? 'up to ' : ''}${duration(Math.max(...lengths))}`;
}

/** The events that are worth a button's room, in the words that it has room for. */
const shortNames: Record<string, string | undefined> = { loss: 'thrown out', 'lock-out': 'locked out' };

/** The chances of how some work ends, and of its roll if it has just one. */
export function endings(odds: Odds | undefined): string {
  const bound = unexplored(odds) > negligible ? 'at least ' : '';
  const events = ['successes', 'win', 'loss', chanceOf(odds, 'lock-out') ? 'lock-out' : 'botch'];
  const chances = events.flatMap((event) => chanceOf(odds, event) ?? []);
  const parts = chances.map(({ event, text, p }) => `${shortNames[event] ?? text} ${bound}${percent(p)}`);
  return capital(parts.join(' · '));
}
