import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { Answers } from '../../questions/Answers';
import type { Answering } from '../../questions/useAnswering';
import { OwnRatings } from './OwnRatings';

/** Parry or dodge. The attacker's ratings are secret, so the defender's own are what there is to choose by. */
export function DefenceAnswers({ answering }: { answering: Answering }): JSX.Element {
  const who = useTable().find(answering.question.for_id);
  const offered = answering.choices.filter((choice) => !choice.barred).map((choice) => choice.value);
  return (
    <>
      {who && <OwnRatings who={who} ratings={offered} />}
      <Answers answering={answering} />
    </>
  );
}
