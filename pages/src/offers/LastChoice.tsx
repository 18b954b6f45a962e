import type { JSX } from 'preact';
import { Section } from '../parts/Section';
import { Tile } from '../parts/Tile';
import { byGroup } from '../parts/words';
import type { Form } from './useForm';

interface Props {
  form: Form;
  name: string;
  /** The heading of the choices that have none of their own. */
  heading?: string;
  awaitsOdds?: boolean;
}

/** A parameter's choices as buttons that give the command, which saves a tap. */
export function LastChoice({ form, name, heading, awaitsOdds }: Props): JSX.Element {
  const groups = byGroup(form.param(name)?.choices ?? [], (choice) => choice.group ?? heading);
  return (
    <div class="stack" data-param={name}>
      {groups.map(([group, choices]) => (
        <Section key={group} name={group}>
          <div class="tiles broad">
            {choices.map((choice) => (
              <Tile
                key={choice.value}
                label={choice.label}
                help={choice.help}
                terms={choice}
                awaitsOdds={awaitsOdds}
                onTap={() => form.submit({ [name]: choice.value }, choice)}
              />
            ))}
          </div>
        </Section>
      ))}
    </div>
  );
}
