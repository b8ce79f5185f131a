import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { isAnswered, isChoice, type Question } from '../../core/meaning/answers/questions.ts';
import type { Item } from '../../core/schema/types.ts';
import { AnnotatedDiagram } from '../board/AnnotatedDiagram.tsx';
import { wholeDiagram } from '../board/drawn-diagram.ts';
import { Choice } from '../cards/Choice.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { SectionFrame } from '../cards/SectionFrame.tsx';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { Screen } from '../flow/Screen.tsx';
import { boxOf, goToDiagram, goToQuestion, navigateTo } from '../state/navigation.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { distinctQuestions } from '../state/reading-place.ts';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { Overview } from './Overview.tsx';
import { useLeftQuestion, WayBack } from './WayBack.tsx';

/** With more questions than this, a link to each would fill the screen. */
const MOST_LINKS = 60;

export function OneAtATime() {
  const page = usePage();
  const questions = distinctQuestions(page.review);
  const answerKey = usePosition(({ question }) => question);
  const left = useLeftQuestion();
  const index = questions.findIndex((question) => question.answerKey === answerKey);
  const [before, question, after] = [questions[index - 1], questions[index], questions[index + 1]];

  const goBack = () => (before ? goToQuestion(page, before) : navigateTo(page, { question: undefined }));
  const goForward = () => (after ? goToQuestion(page, after) : navigateTo(page, { side: 'finish' }));
  const nextLabel = question ? 'Next' : 'Start answering';
  return (
    <>
      {question ? <QuestionView key={question.answerKey} question={question} questions={questions} /> : <Overview />}
      <nav class="row closing pager" aria-label="Previous and next">
        {question && (
          <button type="button" class="button" onClick={goBack}>
            <Icon name="chevronLeft" />
            {before ? 'Previous' : 'Overview'}
          </button>
        )}
        {left && !question ? (
          <WayBack question={left} />
        ) : (
          <button type="button" class="button primary push" onClick={goForward}>
            {after ? nextLabel : 'Read over your answers'}
            <Icon name="chevronRight" />
          </button>
        )}
      </nav>
    </>
  );
}

function QuestionView({ question, questions }: { question: Question; questions: Question[] }) {
  const { review } = usePage();
  const selected = usePosition(({ item }) => item);
  const item = question.items.find(({ id }) => id === selected) ?? question.items[0];
  return (
    <>
      <div class="stack heading">
        <h1 class="muted question-count" tabIndex={-1} data-first>
          Question {questions.indexOf(question) + 1} of {questions.length} · <Title text={review.title} />
        </h1>
        {questions.length <= MOST_LINKS && <QuestionLinks questions={questions} current={question} />}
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

function QuestionLinks({ questions, current }: { questions: Question[]; current: Question }) {
  const page = usePage();
  const done = useForm(({ valid }) => questions.map((question) => isAnswered(question, valid)));
  return (
    <nav class="marks" aria-label="Questions">
      {questions.map((question, index) => (
        <button
          key={index}
          type="button"
          title={withoutBackticks(question.title)}
          aria-label={`${index + 1}: ${withoutBackticks(question.title)}${done[index] ? ' (answered)' : ''}`}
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

/** The screen and the diagram box that a question is about. */
function Context({ item, withScreen }: { item: Item; withScreen: boolean }) {
  const page = usePage();
  const place = boxOf(page, item.id);
  const step = withScreen && page.review.flow ? item.step : undefined;
  if (!step && !place) return null;
  return (
    <div class="stack context">
      {step && <Screen id={step.from} active={step.on} tappable={new Set([step.on])} />}
      {place && (
        <ErrorBoundary noun="diagram">
          <p class="small">
            <button
              type="button"
              class="link"
              onClick={() => goToDiagram(page, place.diagram.id, { node: place.box.id }, item.id)}
            >
              <Title text={place.diagram.title} />
            </button>
          </p>
          <AnnotatedDiagram compact diagram={wholeDiagram(page, place.diagram)} selected={[{ node: place.box.id }]} />
        </ErrorBoundary>
      )}
    </div>
  );
}
