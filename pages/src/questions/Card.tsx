import type { JSX } from 'preact';
import type { Question, Schemas } from '../api/types';
import { useTable } from '../live/table';
import { Notes } from '../log/Notes';
import { DicePad } from '../parts/DicePad';
import { Fold } from '../parts/Fold';
import { classes } from '../parts/words';
import { Answers } from './Answers';
import { CuttingIn } from './CuttingIn';
import type { QuestionCard } from './cards';
import { OtherAnswers } from './OtherAnswers';
import { Rider } from './Rider';
import { useAnswering } from './useAnswering';

function hasChoice(question: Question): boolean {
  return (question.options ?? []).length > 1;
}

/** A question that lists the ways to give its one verb needs no button for that verb. */
function needsCommand(question: Question): boolean {
  return (question.verbs ?? []).length > (hasChoice(question) ? 1 : 0);
}

/** A rider with more choices than this would push the answers out of sight, so it is folded away. */
const mostShown = 4;

function isShort({ choices }: Schemas['Rider']): boolean {
  return choices !== undefined && choices !== null && choices.length <= mostShown;
}

/** A question, with all that can go with its answer. */
export function Card({ card, onPutAside }: { card: QuestionCard; onPutAside(): void }): JSX.Element {
  const table = useTable();
  const { question, inPassing } = card;
  const answering = useAnswering(question);
  const OwnAnswers = table.game.answers?.[question.key ?? ''] ?? Answers;
  const who = table.find(question.for_id);
  const byCommand = [question, ...inPassing].filter(needsCommand);
  const riders = question.riders ?? [];
  const isInSight = (rider: Schemas['Rider']): boolean => isShort(rider) || rider.key in (table.game.riders ?? {});
  const drawRider = (rider: Schemas['Rider']): JSX.Element => {
    const { key, label, choices } = rider;
    const OwnRider = table.game.riders?.[key];
    if (OwnRider) {
      return <OwnRider key={key} answering={answering} rider={rider} />;
    }
    return <Rider key={key} answering={answering} name={key} text={label} choices={choices} />;
  };
  return (
    <article
      class={classes('ask', !answering.isReady && 'unready')}
      aria-label={`A question for ${question.for}`}
      data-question={question.key}
      data-verb="answer"
    >
      <header class="row">
        <h2 class="grow">For {question.for}</h2>
        <button type="button" class="quiet" onClick={onPutAside}>
          Put aside
        </button>
      </header>
      <Notes notes={question.so_far?.slice(-1) ?? []} />
      <p class="question">{question.brief ?? question.text}</p>
      {question.sealed && <small>Nobody sees your answer until both are in.</small>}
      {question.dice && <DicePad dice={question.dice.sides} onEnter={answering.enterDice} />}
      {inPassing.filter(hasChoice).map(({ key = '', text = '', choices }) => (
        <Rider key={key} answering={answering} name={key} text={text} choices={choices} />
      ))}
      {riders.filter(isInSight).map(drawRider)}
      <OwnAnswers answering={answering} />
      {who && byCommand.map((each) => <CuttingIn key={each.id} who={who} question={each} />)}
      <Fold name="More">
        {riders.filter((rider) => !isInSight(rider)).map(drawRider)}
        <OtherAnswers answering={answering} />
      </Fold>
    </article>
  );
}
