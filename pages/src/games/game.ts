import type { ComponentType } from 'preact';
import type { Fight, Schemas } from '../api/types';
import type { Character } from '../live/useCharacter';
import type { ControlProps } from '../offers/fields/control';
import type { VerbProps } from '../offers/useForm';
import type { Answering } from '../questions/useAnswering';

/** Dialogs by their verbs. A verb that has none gets the general form. */
export type VerbDialogs = Partial<Record<string, ComponentType<VerbProps>>>;

/** What a game brings to the table's screen. */
export interface Game {
  /** The screen of a character that the seat plays. */
  Screen: ComponentType<{ character: Character }>;
  /** The GM's screen for a fight that the players settle by hand. */
  Floor?: ComponentType<{ fight: Fight }>;
  dialogs: VerbDialogs;
  /** Controls in place of the usual ones, by the key of a sheet's list. */
  lists?: Partial<Record<string, ComponentType<ControlProps<string[]>>>>;
  /** The keys of a sheet that few characters use. Their choices are chips, and only the chosen one is explained. */
  briefKeys?: string[];
  /** Buttons in place of the usual ones, by the key of their question. */
  answers?: Partial<Record<string, ComponentType<{ answering: Answering }>>>;
  /** Controls in place of a rider's chips, by its key. They are never folded away. */
  riders?: Partial<Record<string, ComponentType<{ answering: Answering; rider: Schemas['Rider'] }>>>;
  /** For each verb whose cost depends on a choice, the parameter of that choice. Its button shows the range. */
  pricedBy?: Partial<Record<string, string>>;
}
