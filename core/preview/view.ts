import { blockersIn } from '../answers/compose.ts';
import { draftFrom } from '../answers/from-feedback.ts';
import { stampOf } from '../answers/stamp.ts';
import { checkFile } from '../check/found.ts';
import type { FeedbackDocument, ReviewDocument } from '../document/document.ts';
import { pointerOf } from '../document/place.ts';
import { refusalOf } from '../document/refusals.ts';
import type { Host } from '../host.ts';
import type { Fault, ReviewView } from '../messages.ts';
import { isError, type Problem } from '../problem.ts';
import { nameOf } from '../protocol.ts';
import { pastOf } from '../rounds/chain.ts';
import { feedbackOn } from '../rounds/find.ts';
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
    earlier: rounds
      .filter((round) => round.review.readable)
      .map((round) => ({
        review: round.review.value,
        feedback: round.feedback?.readable ? round.feedback.value : undefined,
      })),
    feedback: feedback && feedbackView(feedback, review, competing),
  };
}

function feedbackView(feedback: FeedbackDocument, review: Review, competing: FeedbackDocument[]) {
  const basedOn = stampOf(feedback.source.text);
  return {
    name: nameOf(feedback.file),
    respondedAt: feedback.value.respondedAt,
    draft: feedback.readable ? { ...draftFrom(feedback.value, review), basedOn } : undefined,
    stamps: [basedOn, ...competing.map(({ source }) => stampOf(source.text))],
    hasErrors: feedback.problems.some(isError),
    competing: competing.map(({ file }) => nameOf(file)),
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
