import { blockersIn } from '../answers/compose.ts';
import { draftFrom } from '../answers/from-feedback.ts';
import { stampOf } from '../answers/stamp.ts';
import { checkFile } from '../check/found.ts';
import type { FeedbackDocument, ReviewDocument } from '../document/document.ts';
import { pointerOf } from '../document/place.ts';
import { refusalOf } from '../document/refusals.ts';
import type { Host } from '../host.ts';
import type { Fault, ReviewView, RoundView } from '../messages.ts';
import { isError, type Problem } from '../problem.ts';
import { nameOf } from '../protocol.ts';
import { pastOf } from '../rounds/chain.ts';
import { feedbackOn, reviewsAfter } from '../rounds/find.ts';
import type { Round } from '../rules/context.ts';
import type { Review } from '../schema/types.ts';

const faultOf = ({ pointer, message, range }: Problem): Fault => ({ pointer, message, line: range.start.line });

/** All that the page needs to show a review. */
export function viewOf(host: Host, document: ReviewDocument): ReviewView {
  const problems = checkFile(host, document).filter(isError);
  const review = document.value;
  const { rounds } = pastOf(host, document);
  const [feedback, ...competing] = feedbackOn(host, document);
  return {
    name: nameOf(document.file),
    review: document.readable ? review : undefined,
    faults: problems.map(faultOf),
    blockers: blockersIn(document, problems).map(faultOf),
    unreadable: document.readable ? standInsOf(document) : [],
    earlier: viewsOf(rounds),
    later: viewsOf(roundsAfter(host, document).map((review) => ({ review, feedback: feedbackOn(host, review)[0] }))),
    feedback: feedback && feedbackView(feedback, review, competing),
  };
}

/** The way from a review to the last round of its chain. Where that forks, it takes the last branch. */
export function roundsAfter(host: Host, review: ReviewDocument): ReviewDocument[] {
  const trail = [review];
  for (const at of trail) {
    const next = reviewsAfter(host, at).at(-1);
    if (next && !trail.some(({ file }) => file === next.file)) trail.push(next);
  }
  return trail.slice(1);
}

const readable = (feedback: FeedbackDocument | undefined) => (feedback?.readable ? feedback.value : undefined);
const fileView = (feedback: FeedbackDocument) => ({ name: nameOf(feedback.file), value: readable(feedback) });

function viewsOf(rounds: readonly Round[]): RoundView[] {
  return rounds
    .filter(({ review }) => review.readable)
    .map(({ review, feedback }) => ({ review: review.value, feedback: readable(feedback) }));
}

function feedbackView(feedback: FeedbackDocument, review: Review, competing: FeedbackDocument[]) {
  const basedOn = stampOf(feedback.source.text);
  return {
    ...fileView(feedback),
    draft: feedback.readable ? { ...draftFrom(feedback.value, review), basedOn } : undefined,
    stamps: [basedOn, ...competing.map(({ source }) => stampOf(source.text))],
    hasErrors: feedback.problems.some(isError),
    competing: competing.map(fileView),
  };
}

/** The items, screens, blocks and diagrams of which nothing, or not even the id, could be read. */
function standInsOf(document: ReviewDocument): string[] {
  const { items, diagrams = [], flow } = document.value;
  const screens = flow?.screens ?? [];
  const blocks = screens.flatMap((screen) => screen.blocks ?? []).filter((block) => refusalOf(block));
  const nameless = [...items, ...screens, ...diagrams].filter(({ id }) => id === '');
  return [...nameless, ...blocks].map((owner) => pointerOf(document.pathOf({ owner })));
}
