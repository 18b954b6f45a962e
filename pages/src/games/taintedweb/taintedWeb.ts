import type { Game } from '../game';
import { w20 } from '../w20/w20';

export const taintedWeb: Game = w20;
