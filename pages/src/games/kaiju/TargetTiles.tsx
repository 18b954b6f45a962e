import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { useTable } from '../../live/table';
import { othersIn } from '../../offers/choices';
import type { Form } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { capital } from '../../parts/words';
import { isPlace, sortTargets } from './targets';

interface Props {
  form: Form;
  name: string;
  heading: string;
  isFriendly: boolean;
  awaitsOdds?: boolean;
}

/** Characters as buttons that give the command. Those whom it is not likely meant for are folded away. */
export function TargetTiles({ form, name, heading, isFriendly, awaitsOdds }: Props): JSX.Element {
  const table = useTable();
  const others = othersIn(form, name).filter((choice) => !isPlace(choice));
  const { likely, unlikely } = sortTargets(others, isFriendly);
  const draw = (choice: Choice): JSX.Element => {
    const who = table.find(choice.value);
    const help = [choice.group ?? who?.side, who?.shape].filter(Boolean).join(' · ');
    return (
      <Tile
        key={choice.value}
        class={who?.down ? 'felled' : undefined}
        label={choice.label}
        help={capital(help)}
        terms={choice}
        awaitsOdds={awaitsOdds && !choice.barred}
        onTap={() => form.submit({ [name]: choice.value }, choice)}
      />
    );
  };
  return (
    <div class="targets" data-param={name}>
      <Section name={heading}>
        <div class="tiles">{likely.map(draw)}</div>
        {likely.length === 0 && <p class="hint">There is nobody to choose just now.</p>}
      </Section>
      {unlikely.length > 0 && (
        <Fold name="Someone else" startsOpen={likely.length === 0}>
          <div class="tiles">{unlikely.map(draw)}</div>
        </Fold>
      )}
    </div>
  );
}
