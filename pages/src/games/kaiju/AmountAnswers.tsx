import type { JSX } from 'preact';
import { costsText } from '../../parts/costs';
import { percent } from '../../parts/words';
import { chanceOf, stakesOf } from '../../questions/stakes';
import type { Answering } from '../../questions/useAnswering';

/** Points to put into a roll. There can be dozens of answers, so each is small, and has only its main chance. */
export function AmountAnswers({ answering }: { answering: Answering }): JSX.Element {
  const offered = answering.choices.filter((choice) => !choice.barred);
  const [stake] = stakesOf(offered);
  return (
    <>
      <small class="stake">{stake && `Each shows the chance that ${stake.who} ${stake.text}.`}</small>
      <div class="amounts">
        {offered.map((choice) => {
          const p = stake && chanceOf(stake, choice);
          return (
            <button key={choice.value} type="button" title={choice.help} onClick={() => answering.answer(choice)}>
              <span class="cost">{costsText(choice.cost) || choice.label}</span> <b>{p !== undefined && percent(p)}</b>
            </button>
          );
        })}
      </div>
    </>
  );
}
