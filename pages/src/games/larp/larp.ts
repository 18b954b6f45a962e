import type { Game } from '../game';
import { plain } from '../plain/plain';

export const larp: Game = plain;
