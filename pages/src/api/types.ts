// Short names for the API's shapes, which are generated from its OpenAPI document.
import type { components } from './schema';

export type Schemas = components['schemas'];

export type Bar = Schemas['Bar'];
export type Box = Schemas['Box'];
export type Budget = Schemas['Budget'];
export type Card = Schemas['Card'];
export type Chance = Schemas['OddsChance'];
export type Change = Schemas['Change'];
export type Choice = Schemas['Choice'];
export type Cost = Schemas['Cost'];
export type Entry = Schemas['Entry'];
export type Fault = Schemas['Fault'];
export type Fight = Schemas['Fight'];
export type Fighter = Schemas['Fighter'];
export type Glance = Schemas['Glance'];
export type Group = Schemas['Group'];
export type Item = Schemas['Item'];
export type LogPage = Schemas['LogPage'];
export type Meter = Schemas['Meter'];
export type Note = Schemas['Note'];
export type Odds = Schemas['OddsReport'];
export type Offer = Schemas['Offer'];
export type Param = Schemas['Param'];
export type Question = Schemas['Question'];
export type Request = Schemas['Request'];
export type Result = Schemas['Result'];
export type Review = Schemas['Review'];
export type Scene = Schemas['Scene'];
export type Seat = Schemas['Seat'];
export type Selection = Schemas['Selection'];
export type Sheet = Schemas['Sheet'];
export type System = Schemas['System'];
export type View = Schemas['View'];

/** What would come of an offer or of a choice. */
export type Terms = Pick<Offer, 'cost' | 'barred' | 'odds'>;

/** The values for an offer, by the names of its parameters. */
export type Values = NonNullable<Selection['values']>;
