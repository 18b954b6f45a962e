import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { Chip } from '../parts/Chip';
import { Section } from '../parts/Section';
import { namesIn } from './cast';
import { FighterPicker } from './FighterPicker';
import { needingFighters } from './needingFighters';
import { useFighters } from './useFighters';

/** Brings others into a fight. Anyone named who is fighting already says which fight, and the rest are picked. */
export function JoinDialog({ verb, given }: VerbProps): JSX.Element {
  const table = useTable();
  const named = namesIn(given);
  const fighters = useFighters(verb, given, (who) => named.includes(who.name));
  const leaders = table.fights.flatMap((fight) => fight.order?.[0]?.name ?? []);
  const meant = table.fights.find((fight) => fight.order?.some((who) => named.includes(who.name)));
  const [leader, setLeader] = useState(meant?.order?.[0]?.name ?? leaders[0]);
  const newcomers = fighters.picked.map((who) => who.name);
  const who = leaders.length > 1 ? [leader, ...newcomers] : newcomers;
  const form = useForm({ verb, given: {} }, { usual: { who }, onDone: fighters.forget });
  return (
    <FormDialog
      form={needingFighters(form, newcomers.length > 0)}
      name="Bring into the fight"
      shown={['who']}
      submit="Bring them in"
    >
      {leaders.length > 1 && (
        <Section name="Which fight">
          <div class="wrap">
            {leaders.map((name) => (
              <Chip key={name} isOn={name === leader} onTap={() => setLeader(name)}>
                The one with {name}
              </Chip>
            ))}
          </div>
        </Section>
      )}
      <FighterPicker fighters={fighters} />
    </FormDialog>
  );
}
