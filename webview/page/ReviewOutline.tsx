import { groupBy, own } from '../../core/base/collections.ts';
import { remarkedIds } from '../../core/features/form/the-rest.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { answerTo, isAnswered, isChoice, type Question } from '../../core/meaning/answers/questions.ts';
import type { Review } from '../../core/schema/types.ts';
import { sectionTitle } from '../cards/SectionFrame.tsx';
import { navigateTo } from '../state/navigation.ts';
import { type Page, useForm, usePage } from '../state/page.ts';
import { currentQuestion, distinctQuestions, goToOverview, jumpToQuestion } from '../state/reading-place.ts';
import { Outline, type OutlineEntry } from '../ui/Outline.tsx';
import type { OutlineHolder } from './Frame.tsx';
import { useCurrentEntry } from './use-current-entry.ts';

type Given = Pick<Answers, 'verdicts' | 'choices'>;

const OVERVIEW: OutlineEntry = { id: 'overview', title: 'Overview', depth: 0 };
const FINISH: OutlineEntry = { id: 'finish', title: 'Your answers', depth: 0 };

/** A section's entry leads to its first question, whose key follows this. */
const SECTION = 'section of ';

export function ReviewOutline({ close }: OutlineHolder) {
  const page = usePage();
  const current = useCurrentEntry(currentId);
  // These stay the same while a note is typed, so the outline is not drawn again for each key.
  const given = useForm(({ valid: { verdicts, choices } }) => ({ verdicts, choices }));
  const remarked = useForm(({ valid }) => [...remarkedIds(page.review, valid)]);
  const entries = entriesOf(page.review, given, new Set(remarked));
  return <Outline entries={entries} current={current} onPick={(id) => close(() => goToEntry(page, id))} />;
}

function entriesOf(review: Review, answers: Given, remarked: ReadonlySet<string>): OutlineEntry[] {
  const entryOf = (question: Question): OutlineEntry => ({
    id: question.answerKey,
    title: question.title || 'Untitled',
    depth: isChoice(question) ? 0 : 1,
    ...stateOf(review, answers, question, remarked),
  });
  const groups = [...groupBy(distinctQuestions(review), ({ section }) => section)];
  const entries = groups.flatMap(([section, questions]) => {
    const heading = { id: SECTION + questions[0]?.answerKey, title: sectionTitle(review, section), depth: 0 };
    return [...(questions.some(isChoice) ? [] : [heading]), ...questions.map(entryOf)];
  });
  return [OVERVIEW, ...entries, FINISH];
}

function stateOf(
  review: Review,
  answers: Given,
  question: Question,
  remarked: ReadonlySet<string>,
): Pick<OutlineEntry, 'state' | 'stateLabel'> {
  const { items } = question;
  if (!isAnswered(question, answers)) return { state: items.some(({ id }) => remarked.has(id)) ? 'remarked' : 'open' };
  const item = isChoice(question) ? items.find(({ id }) => id === own(answers.choices, question.section.id)) : items[0];
  const answer = item && answerTo(review, answers, item);
  const isDeclined = item?.approval && own(answers.verdicts, item.id) === 'decline';
  return { state: answer?.tone ?? (isDeclined ? 'negative' : 'answered'), stateLabel: answer?.label };
}

function goToEntry(page: Page, id: string): void {
  const question = distinctQuestions(page.review).find(
    ({ answerKey }) => id === answerKey || id === SECTION + answerKey,
  );
  if (question) jumpToQuestion(page, question);
  else if (id === FINISH.id) navigateTo(page, { side: 'finish' });
  else goToOverview(page);
}

function currentId(page: Page): string | undefined {
  const { side } = page.position.state;
  if (side) return side === 'finish' ? FINISH.id : undefined;
  return currentQuestion(page)?.answerKey ?? OVERVIEW.id;
}
