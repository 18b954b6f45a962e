import './OddsPage.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import { useLoad } from '../api/useLoad';
import { verbatim } from '../parts/forms';
import { Problem } from '../parts/Problem';
import { TopBar } from '../parts/TopBar';
import { useSettled } from '../parts/useSettled';
import { notationOf, type Pool, rollText, usualPool } from './dice';
import { PoolControls } from './PoolControls';
import { PoolGrid } from './PoolGrid';
import { RollChart } from './RollChart';

/** Odds wait for so many milliseconds without a change, since the server rations them. */
const tapDelay = 60;
const typingDelay = 400;

/** The odds of any dice. It needs no seat. */
export function OddsPage(): JSX.Element {
  const [pool, setPool] = useState(usualPool);
  const [typed, setTyped] = useState('');
  const change = (changed: Pool): void => {
    setPool(changed);
    setTyped('');
  };
  const roll = useSettled(typed.trim() || notationOf(pool), typed ? typingDelay : tapDelay);
  const load = async (): Promise<Schemas['Chart']> => {
    const chart = await send(api.GET('/api/v1/odds', { params: { query: { roll } } }));
    return roll === notationOf(pool) ? { ...chart, roll: rollText(pool) } : chart;
  };
  const { data, failure } = useLoad(load, [roll]);
  return (
    <>
      <TopBar />
      <main class="page">
        <h1>What are the odds?</h1>
        <div class="panel">
          <PoolControls pool={pool} onChange={change} />
          <input
            aria-label="Any dice"
            placeholder="Or any dice, such as 2d10+3"
            value={typed}
            {...verbatim}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
        <div class="panel roll-chart" aria-live="polite">
          {failure ? <Problem text={failure.message} /> : data && <RollChart chart={data} />}
        </div>
        <PoolGrid pool={pool} onChange={change} />
      </main>
    </>
  );
}
