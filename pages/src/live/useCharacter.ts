import type { Fight, Fighter, Group, Item, Offer, Sheet } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTable } from './table';

/** A character that the seat plays, with all that a screen draws of it. */
export interface Character {
  name: string;
  glance: Fighter;
  sheet: Sheet;
  /** What it may do now. The GM also gets what is barred. */
  offers: Offer[];
  fight?: Fight;
}

/** Loads a character, and again whenever the table marks it stale. */
export function useCharacter(glance: Fighter): Character | undefined {
  const table = useTable();
  const read = (): Promise<[Sheet, Offer[]]> => Promise.all([table.readSheet(glance.id), table.readOffers(glance.id)]);
  const { data } = useLoad(read, [glance.id, table.feed.editionOf(glance.id)], table.feed.watch);
  if (data?.[0].id !== glance.id) {
    return undefined;
  }
  return { name: glance.name, glance, sheet: data[0], offers: data[1], fight: table.fightOf(glance) };
}

/** The offer of a verb, if the character may take it now. */
export function allowed(character: Character, verb: string): Offer | undefined {
  return character.offers.find((offer) => offer.verb === verb && !offer.barred);
}

/** A sheet's details of one kind, such as each weapon's. */
export function detailsOf(sheet: Sheet, key: string): Group[] {
  return (sheet.details ?? []).filter((group) => group.key === key);
}

export function groupOf(sheet: Sheet, key: string): Group | undefined {
  return sheet.groups?.find((group) => group.key === key);
}

export function itemOf(group: Group | undefined, key: string): Item | undefined {
  return group?.items?.find((item) => item.key === key);
}
