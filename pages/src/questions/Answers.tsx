import { Fragment, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Chance } from '../api/types';
import { Tile } from '../parts/Tile';
import { percent } from '../parts/words';
import { chanceOf, stakesOf } from './stakes';
import type { Answering } from './useAnswering';

/** The answers on offer, each with its cost and with what may come of it. */
export function Answers({ answering }: { answering: Answering }): JSX.Element {
  const offered = answering.choices.filter((choice) => !choice.barred);
  // The lines stay while new odds are on their way, so that the buttons keep their size.
  const stakes = useRef<Chance[]>([]);
  if (offered.some((choice) => choice.odds)) {
    stakes.current = stakesOf(offered);
  }
  const namesWho = stakes.current.some((event) => event.who !== answering.question.for);
  return (
    <div class="tiles answers">
      {offered.map((choice) => (
        <Tile
          key={choice.value}
          label={choice.label}
          help={choice.help}
          terms={{ cost: choice.cost }}
          onTap={() => answering.answer(choice)}
        >
          <span class="stakes">
            {stakes.current.map((event) => {
              const p = chanceOf(event, choice);
              return (
                <Fragment key={`${event.who} ${event.event}`}>
                  <span>
                    {namesWho && event.who} {event.text}
                  </span>{' '}
                  <b>{p === undefined ? '' : percent(p)}</b>{' '}
                </Fragment>
              );
            })}
          </span>
        </Tile>
      ))}
    </div>
  );
}
