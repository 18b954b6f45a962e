import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.css'));

/** The classes that have a rule with no other selector, in the games' styles or in all the others. */
function bareClasses(ofGames: boolean): string[] {
  const paths = sheets.filter((path) => path.startsWith('games') === ofGames);
  return paths.flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(/^\.[\w-]+(?= \{)/gm) ?? []);
}

test('a game’s styles do not take the name of a shared class, since every page has them all', () => {
  const shared = bareClasses(false);
  expect(shared).toContain('.warning');
  expect(bareClasses(true).filter((name) => shared.includes(name))).toEqual([]);
});
