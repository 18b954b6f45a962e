import type { Game } from '../game';
import { plain } from '../plain/plain';

export const kaiju: Game = plain;
