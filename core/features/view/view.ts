import { attempt, Failure } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import { isSameFolder } from '../../base/host.ts';
import { pointerOf } from '../../base/json-path.ts';
import { isError, type Problem } from '../../base/problem.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { refusalOf } from '../../document/refusals.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { OnDisk } from '../../meaning/answers/draft.ts';
import { basesOf, basisOf, draftFrom } from '../../meaning/answers/from-feedback.ts';
import { unknownWordings } from '../../meaning/answers/recorded-wording.ts';
import { pastOf, roundsAfter } from '../../meaning/chains/chain.ts';
import { feedbackOn } from '../../meaning/chains/find.ts';
import type { Round, RoundView } from '../../meaning/chains/round.ts';
import { recordedWordingOf, roundView } from '../../meaning/chains/wording-record.ts';
import type { KeptChange } from '../../meaning/change.ts';
import type { Feedback, Review } from '../../schema/types.ts';
import { keptChange } from '../change/kept.ts';
import { checkFile } from '../check/workspace-check.ts';
import { blockersIn } from '../form/compose.ts';
import { type PlanView, planViewOf } from '../plan/plan-view.ts';
import { pathInProject } from './project-path.ts';

export type { PartView, PlanView } from '../plan/plan-view.ts';

const faultOf = ({ pointer, message, range }: Problem): Fault => ({ pointer, message, line: range.start.line });

/** All that the page needs to show a review. */
export function viewOf(workspace: Workspace, document: ReviewDocument): ReviewView {
  const problems = checkFile(workspace, document).filter(isError);
  const review = document.value;
  const { rounds } = pastOf(workspace, document);
  const [feedback, ...competing] = feedbackOn(workspace, document);
  return {
    name: pathInProject(workspace, document.file),
    review: document.readable ? review : undefined,
    faults: problems.map(faultOf),
    blockers: blockersIn(document, problems).map(faultOf),
    unreadable: document.readable ? standInsOf(document) : [],
    earlier: viewsOf(workspace, rounds),
    later: viewsOf(
      workspace,
      roundsAfter(workspace, document).map((review) => ({ review, feedback: feedbackOn(workspace, review)[0] })),
    ),
    feedback: feedback && feedbackView(workspace, feedback, document, competing),
    change: keptChange(workspace.host, document),
    plan: planViewOf(workspace.host, document, rounds),
  };
}

const readable = (feedback: FeedbackDocument | undefined) => (feedback?.readable ? feedback.value : undefined);

function viewsOf(workspace: Workspace, rounds: readonly Round[]): RoundView[] {
  return rounds.filter(({ review }) => review.readable).map((round) => roundView(workspace, round));
}

function feedbackView(
  workspace: Workspace,
  feedback: FeedbackDocument,
  review: ReviewDocument,
  competing: FeedbackDocument[],
) {
  const { host } = workspace;
  const isElsewhere = !isSameFolder(host, feedback.file, review.file);
  const fileView = (document: FeedbackDocument) => ({
    name: isElsewhere ? pathInProject(workspace, document.file, review.file) : nameOf(document.file),
    value: readable(document),
  });
  const recorded = attempt(() => recordedWordingOf(host, feedback, review));
  const wordings = recorded instanceof Failure ? unknownWordings(feedback.value) : recorded;
  const basedOn = basisOf(feedback.value);
  return {
    ...fileView(feedback),
    draft: feedback.readable ? { ...draftFrom(feedback.value, review.value, wordings), basedOn } : undefined,
    hashes: [feedback, ...competing].flatMap(basesOf),
    isElsewhere,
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

export interface Fault {
  pointer: string;
  message: string;
  line: number;
}

export interface ReviewView {
  /** The review's path in its project. */
  name: string;
  /** Absent while the JSON is broken. */
  review?: Review;
  /** The review's errors. */
  faults: Fault[];
  /** Those of them that stand in the way of sending. */
  blockers: Fault[];
  /** Pointers to the parts that cannot be shown at all. */
  unreadable: string[];
  /** The rounds before this one, oldest first. */
  earlier: RoundView[];
  /** The rounds that follow it. */
  later: RoundView[];
  feedback?: OnDisk & FeedbackFile & { hasErrors: boolean; competing: FeedbackFile[] };
  /** For the review of a Markdown plan: the plan, or why it cannot be shown as one. */
  plan?: PlanView | { fault: string };
  /** The same for the review of a change. */
  change?: KeptChange | { fault: string };
}

interface FeedbackFile {
  name: string;
  /** Absent when the file cannot be read. */
  value?: Feedback;
}
