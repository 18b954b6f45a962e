import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { Chip } from '../parts/Chip';
import { Section } from '../parts/Section';
import { classes, toggled } from '../parts/words';

interface Props {
  seat: string;
  /** The names of the seat's characters. */
  picked: string[];
  onChange(names: string[]): void;
}

/** The characters that a seat plays. Each says who else plays it. */
export function PlayedPicker({ seat, picked, onChange }: Props): JSX.Element {
  const table = useTable();
  const { cast } = table;
  return (
    <Section name="Plays">
      <div class="wrap">
        {cast.map((who) => (
          <Chip key={who.id} isOn={picked.includes(who.name)} onTap={() => onChange(toggled(picked, who.name))}>
            <span class={classes(who.down && 'fallen')}>{who.name}</span>{' '}
            <small>{who.players?.filter((player) => player !== seat).join(', ')}</small>
          </Chip>
        ))}
        {cast.length === 0 && <small>There are no characters yet. You can give them one later.</small>}
      </div>
      {picked.length === 0 && table.verb('build') && <small>A player with no character can make their own.</small>}
    </Section>
  );
}
