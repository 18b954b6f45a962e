import './chronicle.css';
import type { JSX } from 'preact';
import { Tile, type TileProps } from '../parts/Tile';

/** A button that takes a character's own time. It keeps one height, whatever it comes to say. */
export function TimedTile({ time, ...tile }: TileProps & { time: string }): JSX.Element {
  return (
    <Tile {...tile} class={`timed ${tile.class ?? ''}`}>
      {' '}
      <span class="cost time">{time}</span>
    </Tile>
  );
}
