import { indexBy } from '../../core/base/collections.ts';
import { isAnswered, isChoice, type Question, questionsOf } from '../../core/meaning/answers/questions.ts';
import type { Item } from '../../core/schema/types.ts';
import { Drawing } from '../board/Drawing.tsx';
import { wholeDiagram } from '../board/shown.ts';
import { Screen } from '../flow/Screen.tsx';
import { boxOf, goToDiagram, goToQuestion, turnTo } from '../state/go.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Choice } from './Choice.tsx';
import { ItemCard } from './ItemCard.tsx';
import { Guarded } from './Notices.tsx';
import { Overview } from './Overview.tsx';
import { SectionFrame } from './SectionFrame.tsx';

/** Beyond this many, marks for each question would fill the screen. */
const MOST_MARKS = 60;

export function OneAtATime() {
  const page = usePage();
  // Where ids repeat, "Next" would otherwise lead back to the first of them for ever.
  const questions = [...indexBy(questionsOf(page.review), (question) => question.answerKey).values()];
  const answerKey = usePosition(({ question }) => question);
  const index = questions.findIndex((question) => question.answerKey === answerKey);
  const [before, question, after] = [questions[index - 1], questions[index], questions[index + 1]];

  const goBack = () => (before ? goToQuestion(page, before) : turnTo(page, { question: undefined }));
  const goOn = () => (after ? goToQuestion(page, after) : turnTo(page, { side: 'finish' }));
  const onward = question ? 'Next' : 'Start answering';
  return (
    <>
      {question ? <Asked key={question.answerKey} question={question} questions={questions} /> : <Overview />}
      <nav class="row closing pager" aria-label="Previous and next">
        {question && (
          <button type="button" class="button" onClick={goBack}>
            <Icon name="chevronLeft" />
            {before ? 'Previous' : 'Overview'}
          </button>
        )}
        <button type="button" class="button primary push" onClick={goOn}>
          {after ? onward : 'Read over your answers'}
          <Icon name="chevronRight" />
        </button>
      </nav>
    </>
  );
}

function Asked({ question, questions }: { question: Question; questions: Question[] }) {
  const { review } = usePage();
  const selected = usePosition(({ item }) => item);
  const item = question.items.find(({ id }) => id === selected) ?? question.items[0];
  return (
    <>
      <div class="stack heading">
        <h1 class="muted question-count" tabIndex={-1} data-first>
          Question {questions.indexOf(question) + 1} of {questions.length} · {review.title}
        </h1>
        {questions.length <= MOST_MARKS && <Marks questions={questions} current={question} />}
      </div>
      <SectionFrame section={question.section}>
        <div class={isChoice(question) ? 'question' : 'question with-context'}>
          {isChoice(question) ? (
            <Choice section={question.section} options={question.items} />
          ) : (
            item && <ItemCard item={item} />
          )}
          {item && <Context item={item} withScreen={!isChoice(question)} />}
        </div>
      </SectionFrame>
    </>
  );
}

function Marks({ questions, current }: { questions: Question[]; current: Question }) {
  const page = usePage();
  const done = useForm(({ valid }) => questions.map((question) => isAnswered(question, valid)));
  return (
    <nav class="marks" aria-label="Questions">
      {questions.map((question, index) => (
        <button
          key={index}
          type="button"
          title={question.title}
          aria-label={`${index + 1}: ${question.title}${done[index] ? ' (answered)' : ''}`}
          aria-current={question === current ? 'step' : undefined}
          data-tone={done[index] ? 'neutral' : undefined}
          onClick={() => goToQuestion(page, question)}
        >
          {done[index] ? <Icon name="check" /> : index + 1}
        </button>
      ))}
    </nav>
  );
}

/** Where the question stands: its screen, and its box. */
function Context({ item, withScreen }: { item: Item; withScreen: boolean }) {
  const page = usePage();
  const place = boxOf(page, item.id);
  const step = withScreen && page.review.flow ? item.step : undefined;
  if (!step && !place) return null;
  return (
    <div class="stack context">
      {step && <Screen id={step.from} active={step.on} tappable={new Set([step.on])} />}
      {place && (
        <Guarded noun="diagram">
          <p class="small">
            <button
              type="button"
              class="link"
              onClick={() => goToDiagram(page, place.diagram.id, { node: place.box.id })}
            >
              {place.diagram.title}
            </button>
          </p>
          <Drawing compact diagram={wholeDiagram(page, place.diagram)} selected={[{ node: place.box.id }]} />
        </Guarded>
      )}
    </div>
  );
}
