import './trade.css';
import type { JSX } from 'preact';
import { Problem } from '../../../parts/Problem';
import { title } from '../../../parts/words';
import { Answers } from '../../../questions/Answers';
import type { Answering } from '../../../questions/useAnswering';
import { feet } from '../stores/space';
import { pileOf } from './piles';

/** The two piles of a trade that is offered, over the answers to it. */
export function Consent({ answering }: { answering: Answering }): JSX.Element {
  const agreeing = answering.choices.find((choice) => choice.value === 'yes');
  const side = (key: 'gives' | 'gets', heading: string): JSX.Element => {
    const pile = pileOf(agreeing, key);
    return (
      <div class="tw-pile">
        <h3>{heading}</h3>
        {pile.map(({ value, amount }, index) => (
          <p key={index}>
            <b>{title(value)}</b> {amount ? feet(amount) : 'all of it'}
          </p>
        ))}
        {pile.length === 0 && <small>Nothing</small>}
      </div>
    );
  };
  return (
    <>
      {agreeing?.figures && (
        <div class="tw-piles tw-offered">
          {side('gives', 'You give')}
          {side('gets', 'You get')}
        </div>
      )}
      <Problem text={agreeing?.barred?.text} />
      <Answers answering={answering} />
    </>
  );
}
