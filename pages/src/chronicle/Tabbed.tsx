import './chronicle.css';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Character } from '../live/useCharacter';
import { useRemembered } from '../live/useRemembered';

interface Part {
  name: string;
  Part: ComponentType<{ character: Character }>;
}

interface Props {
  name: string;
  character: Character;
  parts: Part[];
  /** Shows no part until one is tapped, and shuts it at the next tap. */
  startsShut?: boolean;
}

/** A panel that shows one of its parts at a time, and remembers which. */
export function Tabbed({ name, character, parts, startsShut }: Props): JSX.Element | null {
  const [chosen, choose] = useRemembered<string>(`part of ${name}`);
  const shown = parts.find((part) => part.name === chosen) ?? (startsShut ? undefined : parts[0]);
  const panel = useRef<HTMLElement>(null);
  const wasOpened = useRef(false);
  const tap = (part: Part): void => {
    wasOpened.current = startsShut === true && part !== shown;
    choose(startsShut && part === shown ? undefined : part.name);
  };
  // The tabs may be at the foot of a phone, where a part would open out of sight.
  useLayoutEffect(() => {
    if (wasOpened.current) {
      panel.current?.scrollIntoView({ block: 'nearest' });
    }
    wasOpened.current = false;
  }, [chosen]);
  if (parts.length === 0) {
    return null;
  }
  return (
    <section ref={panel} class="panel tabbed" aria-label={name}>
      <div class="tabbed-parts">
        {parts.map((part) => (
          <button key={part.name} type="button" aria-pressed={part === shown} onClick={() => tap(part)}>
            {part.name}
          </button>
        ))}
      </div>
      {shown && <shown.Part character={character} />}
    </section>
  );
}
