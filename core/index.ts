// The entry to `core`: the service, the host that it needs, and what goes in and out of it.
export { attempt, Failure, quietly } from './base/failure.ts';
export { isJsonName, kindOfName, nameOf } from './base/file-names.ts';
export { type DraftStore, type FileInfo, type Host, isInside, readText } from './base/host.ts';
export { LIMITS, MIB } from './base/limits.ts';
export {
  countAmong,
  isError,
  type Location,
  type Position,
  type Problem,
  type Range,
  tallyOf,
  withLineNumber,
} from './base/problem.ts';
export { PLACEHOLDER, PROTOCOLS } from './base/protocol.ts';
export { MEETING, VERDICT_FOLDER } from './base/verdict-folder.ts';
export { CommandWorkspace } from './document/command-workspace.ts';
export type { AnyDocument, FeedbackDocument, ReviewDocument } from './document/document.ts';
export { DocumentIndex, isSkippedFolder } from './document/document-index.ts';
export { Catalog, type Listing, listingOf } from './document/listing.ts';
export { readDocument } from './document/read.ts';
export { isOurs } from './document/recognize.ts';
export { Workspace } from './document/workspace.ts';
export { MODES, type ModeName } from './features/check/modes.ts';
export type { OwnWords, ThreadEdit } from './features/form/thread-edits.ts';
export type { Assets } from './features/page/export.ts';
export { linkedPageHtml } from './features/page/linked-page.ts';
export { stemOf } from './features/plan/names.ts';
export { isPlanText } from './features/plan/source.ts';
export type { ReportOptions } from './features/report/report.ts';
export { freshId, STARTERS } from './features/starters/starters.ts';
export { titleFault } from './features/starters/title.ts';
export { answeredHeading, describePicture } from './features/status/agent-text.ts';
export { howToReplyToChange, howToReplyToPlan, howToShowTheChange } from './features/status/plan-text.ts';
export type { LineThread, ThreadEntry } from './features/view/line-threads.ts';
export type { Draft } from './meaning/answers/draft.ts';
export type { Base, ChangedFile, Compared, Edit, KeptChange, Overlaid, Version } from './meaning/change.ts';
export type { Item, Picture, Review, Usage, VerdictSet } from './schema/types.ts';
export type { Recompare } from './service/accepted.ts';
export type { ChangeSoFar } from './service/change.ts';
export type { CheckResult } from './service/check.ts';
export { Checker } from './service/checker.ts';
export type { DiffFile } from './service/diff-view.ts';
export type { FeedbackState } from './service/feedback.ts';
export type { Family, Standing } from './service/inbox.ts';
export { requireReviewName, starterReview } from './service/new-review.ts';
export type { Answered, Outcome } from './service/outcome.ts';
export type { PlanResult } from './service/plan.ts';
export { type Consent, type Delivery, type ImportResult, whyInTheWay } from './service/send.ts';
export { Service } from './service/service.ts';
