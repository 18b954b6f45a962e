import type { JSX } from 'preact';
import type { Choice } from '../api/types';
import { Chip } from '../parts/Chip';
import { costsText } from '../parts/words';
import type { Answering } from './useAnswering';

interface Props {
  answering: Answering;
  /** The key of the rider's own question. */
  name: string;
  text: string;
  /** With none, it takes any text. */
  choices: Choice[] | null | undefined;
}

/** Something that can go with an answer, such as Willpower or a shift before the soak. */
export function Rider({ answering, name, text, choices }: Props): JSX.Element {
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
  const offered = choices.filter((choice) => !choice.barred);
  return (
    <div class="rider" data-question={name}>
      <p>{text}</p>
      <div class="wrap">
        {offered.map((choice, index) => (
          <Chip
            key={choice.value}
            isOn={picked ? picked === choice.value : index === 0}
            onTap={() => answering.setRider(name, index > 0 && choice.value)}
          >
            {choice.label} <span class="cost">{costsText(choice.cost)}</span>
          </Chip>
        ))}
      </div>
    </div>
  );
}
