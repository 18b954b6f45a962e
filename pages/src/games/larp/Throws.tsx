import './Throws.css';
import type { JSX } from 'preact';
import { Tile } from '../../parts/Tile';
import type { Answering } from '../../questions/useAnswering';

interface Props {
  answering: Answering;
  /** An answer that has no picture leaves the throw to chance. */
  pictureOf(word: string): JSX.Element | false;
}

/** The three large buttons of a throw, with leaving it to chance apart from them. */
export function Throws({ answering, pictureOf }: Props): JSX.Element {
  const offered = answering.choices.filter((choice) => !choice.barred);
  const pictured = offered.filter((choice) => pictureOf(choice.value));
  const others = offered.filter((choice) => !pictured.includes(choice));
  return (
    <>
      <div class="throws">
        {pictured.map((choice) => (
          <button key={choice.value} type="button" title={choice.help} onClick={() => answering.answer(choice)}>
            {pictureOf(choice.value)}
            <b>{choice.label}</b>
          </button>
        ))}
      </div>
      {others.map((choice) => (
        <Tile key={choice.value} label={choice.label} help={choice.help} onTap={() => answering.answer(choice)} />
      ))}
    </>
  );
}
