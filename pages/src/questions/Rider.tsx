import type { JSX } from 'preact';
import type { Choice } from '../api/types';
import { Chip } from '../parts/Chip';
import { costsText } from '../parts/costs';
import type { Answering } from './useAnswering';

interface Props {
  answering: Answering;
  /** The key of the rider's own question. */
  name: string;
  text: string;
  /** The first is the default, which needs no chip. With none, it takes any text. */
  choices: Choice[] | null | undefined;
}

/** Something that can go with an answer, such as Willpower or a shift before the soak. */
export function Rider({ answering, name, text, choices }: Props): JSX.Element | null {
  const picked = answering.riders[name];
  if (!choices?.length) {
    return (
      <input
        aria-label={text}
        placeholder={text}
        data-question={name}
        onChange={(event) => answering.setRider(name, event.currentTarget.value)}
      />
    );
  }
  const others = choices.filter((choice) => !choice.barred).slice(1);
  if (others.length === 0) {
    return null;
  }
  return (
    <fieldset class="rider" data-question={name}>
      <legend>{text}</legend>
      {others.map(({ value, label, cost }) => (
        <Chip key={value} isOn={picked === value} onTap={() => answering.setRider(name, picked !== value && value)}>
          {label} <span class="cost">{costsText(cost)}</span>
        </Chip>
      ))}
    </fieldset>
  );
}
