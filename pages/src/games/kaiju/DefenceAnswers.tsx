import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { useTable } from '../../live/table';
import { useCharacter } from '../../live/useCharacter';
import { Answers } from '../../questions/Answers';
import type { Answering } from '../../questions/useAnswering';
import { specializationText } from './sheet';

function OwnRatings({ who, ratings }: { who: Fighter; ratings: string[] }): JSX.Element {
  const sheet = useCharacter(who)?.sheet;
  const texts = ratings.flatMap((rating) => (sheet && specializationText(sheet, rating)) ?? []);
  return <small class="stake">{texts.join(' ')}</small>;
}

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
