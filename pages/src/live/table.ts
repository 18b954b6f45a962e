import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { api, send } from '../api/client';
import type {
  Fight,
  Fighter,
  Offer,
  Question,
  Request,
  Result,
  Scene,
  Seat,
  Selection,
  Sheet,
  View,
} from '../api/types';
import type { Game } from '../games/game';
import { isAtHand, withinScene } from '../scenes/scenes';
import { Focus } from '../table/focus';
import { castOf } from './change';
import type { Feed } from './feed';
import { Sender } from './sender';

/** An offer's own odds are much quicker than those of all its choices. */
export type OddsWanted = 'none' | 'own' | 'all';

/** Odds can take a slow phone many seconds, and asking again would only start them afresh. */
const oddsPatience = 120_000;

/** A table as its screens use it. A component that reads from it is drawn again when what it read changes. */
export class Table {
  readonly sender: Sender;
  readonly focus = new Focus();

  constructor(
    readonly id: string,
    readonly seat: Seat,
    readonly game: Game,
    readonly feed: Feed,
    /** Every verb that the seat may give, not judged for any character. */
    readonly verbs: Offer[],
  ) {
    this.sender = new Sender(id);
  }

  /** Whether the screen is about to change: a command is on its way, or its result is still being drawn. */
  get isBusy(): boolean {
    const { feed, sender } = this;
    const awaited = sender.lastEntry.value;
    const isAwaiting =
      awaited !== undefined && !feed.entries.some((entry) => entry.id === awaited) && !feed.fresh.has(awaited);
    return sender.sending.value !== undefined || isAwaiting || feed.loads.value > 0 || feed.seen.value !== feed.newest;
  }

  get isGM(): boolean {
    return this.seat.gm === true;
  }

  /** The parameters that name this table in a route. */
  get params(): { path: { id: string } } {
    return { path: { id: this.id } };
  }

  /** Screens are drawn only once the first view has come. */
  get view(): View {
    return this.feed.view.value as View;
  }

  get fights(): Fight[] {
    return this.view.fights ?? [];
  }

  /** Everyone whom the seat can see: the fighters in their order, and then the rest. */
  get cast(): Fighter[] {
    return castOf(this.view);
  }

  /** The open scenes, the main one first. It is empty while there is only that one. */
  get scenes(): Scene[] {
    return this.view.scenes ?? [];
  }

  /** Those of the cast who are in the seat's own scene. A GM's cast has the people of every scene. */
  get present(): Fighter[] {
    return this.cast.filter((who) => isAtHand(who, this.scenes));
  }

  /** Those whom the seat may act for. */
  get played(): Fighter[] {
    return this.cast.filter((who) => this.plays(who));
  }

  get questions(): Question[] {
    return this.view.pending ?? [];
  }

  /** The seat's own drafts and requests, or for the GM everyone's. */
  get requests(): Request[] {
    return this.view.requests ?? [];
  }

  draftOf(player: string): Request | undefined {
    return this.requests.find((request) => !request.verb && request.player.toLowerCase() === player.toLowerCase());
  }

  plays(who: Fighter): boolean {
    return this.view.plays?.includes(who.name) === true;
  }

  find(nameOrID: unknown): Fighter | undefined {
    return this.cast.find((who) => who.name === nameOrID) ?? this.cast.find((who) => who.id === nameOrID);
  }

  /** Pickers go by ids, and commands by names. Both leave out anyone who is no longer in sight. */
  idsByName(names: string[]): string[] {
    return names.flatMap((name) => this.find(name)?.id ?? []);
  }

  namesByID(ids: string[]): string[] {
    return ids.flatMap((id) => this.find(id)?.name ?? []);
  }

  fightOf(who: Fighter): Fight | undefined {
    return this.fights.find((fight) => fight.order?.some((fighter) => fighter.id === who.id));
  }

  verb(name: string): Offer | undefined {
    return this.verbs.find((offer) => offer.verb === name);
  }

  labelOf(verb: string): string {
    return this.verb(verb)?.label ?? verb;
  }

  /** Undo and redo follow no rule of the game, so there is nothing to force. */
  canForce(verb: string): boolean {
    return this.isGM && verb !== 'undo' && verb !== 'redo';
  }

  /** Gives a command as of what the screen shows. It throws a Failure. Most buttons use `act` instead. */
  give(selection: Selection): Promise<Result> {
    // An answer names its question, so it cannot be stale, and two players can throw at the same moment.
    const seen = selection.verb === 'answer' ? undefined : this.feed.seen.value;
    return this.sender.give({ ...selection, seen }, this.labelOf(selection.verb));
  }

  /** Gives a command that does not rest on the screen, such as the second of two that one tap asked for. */
  giveNext(selection: Selection): Promise<Result> {
    return this.sender.giveInTurn(selection, this.labelOf(selection.verb));
  }

  /** Gives a command that only looks, which need not wait for any other. */
  look(selection: Selection): Promise<Result> {
    return send(api.POST('/api/v1/tables/{id}/commands', { params: this.params, body: selection }));
  }

  readSheet(name: string): Promise<Sheet> {
    return send(api.GET('/api/v1/tables/{id}/sheet', { params: { ...this.params, query: { name } } }));
  }

  /** Lists what the seat may do for a character. */
  readOffers(name: string): Promise<Offer[]> {
    return listOffers(this.id, { name });
  }

  /** Opens an offer. Those whom its character can pick are narrowed to that character's scene. */
  async open(selection: Selection, odds: OddsWanted, signal?: AbortSignal): Promise<Offer> {
    const body = { ...selection, odds: odds === 'all', own_odds: odds === 'own' };
    const request = api.POST('/api/v1/tables/{id}/offers', { params: this.params, body, signal });
    const offer = await send(request, odds === 'none' ? undefined : oddsPatience);
    const actor = this.find(selection.values?.who);
    return actor && this.scenes.length > 0 ? withinScene(offer, actor, this.cast) : offer;
  }
}

async function listOffers(id: string, query: { name?: string; unjudged?: boolean }): Promise<Offer[]> {
  const offers = await send(api.GET('/api/v1/tables/{id}/offers', { params: { path: { id }, query } }));
  return (offers ?? []).filter((offer) => offer.verb !== 'answer');
}

/** Lists every verb that the seat could ever give at a table. */
export function listVerbs(id: string): Promise<Offer[]> {
  return listOffers(id, { unjudged: true });
}

export const TableContext = createContext<Table | undefined>(undefined);

/** It is for components inside a table's screen. */
export function useTable(): Table {
  return useContext(TableContext) as Table;
}
