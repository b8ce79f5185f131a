// Every message between the server, the client and the page.

import type { Draft, OnDisk } from './answers/draft.ts';
import type { Parcel } from './preview/parcel.ts';
import type { Position, Range } from './problem.ts';
import type { Turn } from './rounds/inbox.ts';
import type { ReportOptions } from './rounds/report/report.ts';
import type { Written } from './rounds/written.ts';
import type { Feedback, Review } from './schema/types.ts';

export const LANGUAGE_ID = 'review-json';

export interface Fault {
  pointer: string;
  message: string;
  line: number;
}

export interface ReviewView {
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
}

export interface FeedbackFile {
  name: string;
  /** Absent when the file cannot be read. */
  value?: Feedback;
}

export interface RoundView {
  review: Review;
  feedback?: Feedback;
}

// Client to server. Files are URIs.

export type Consent = { replace: string } | 'copy';

export type SendResult =
  | { kind: 'sent'; uri: string; stamp: string; unchanged: boolean; notes?: string[] }
  | { kind: 'exists'; uri: string; stamp: string; hasErrors: boolean }
  | { kind: 'refused'; reasons: string[] };

/** Answers to an earlier wording are never written. They come back as a draft, to confirm in the form. */
export type ImportResult = SendResult | { kind: 'reworded'; uri: string; draft: Draft };

export type ExportResult = { html: string; suggested: string } | { reasons: string[] };

export interface ViewResult {
  uri: string;
  /** Absent while the JSON is broken. */
  reviewId?: string;
  /** The last round of its chain. */
  latest: string;
  parcel: Parcel;
}

export interface ReviewEntry {
  uri: string;
  title: string;
}

export interface RoundsResult {
  text: string;
  severity: 'error' | 'warning' | 'none';
}

export interface InboxRound extends ReviewEntry {
  id: string;
  isAnswered: boolean;
}

export interface InboxChain extends Turn {
  earlier: InboxRound[];
  last: InboxRound;
  /** Whether it has an approved report that no longer holds. */
  isSuperseded: boolean;
}

export interface Requests {
  /** A feedback file stands for its review. `known` are the ids of the long texts that the page has. */
  'verdict/view': [{ uri: string; known: string[] }, ViewResult | { missing: string }];
  'verdict/send': [{ uri: string; draft: Draft; consent?: Consent }, SendResult];
  'verdict/import': [{ uri: string; from: string; consent?: Consent }, ImportResult];
  'verdict/export': [{ uri: string }, ExportResult];
  'verdict/checkRounds': [{ uri: string }, RoundsResult];
  'verdict/nextRound': [{ uri: string }, Written];
  'verdict/report': [{ uri: string } & ReportOptions, Written];
  'verdict/reviews': [object, ReviewEntry[]];
  'verdict/inbox': [object, InboxChain[]];
  'verdict/pointerAt': [{ uri: string; position: Position }, string | null];
  'verdict/rangeOf': [{ uri: string; pointer: string }, Range | null];
  'verdict/resolveRef': [{ uri: string; ref: string }, { uri: string; line: number } | { missing: string }];
}

/** Server to client: some review or feedback has changed. */
export const CHANGED = 'verdict/changed';

// Between the client and the page. `uri` says which review is meant, since the panel follows the editor.

export type SendOutcome = { sent: { name: string; path: string; stamp: string } } | { reasons: string[] } | 'cancelled';

export type ToPage =
  | { type: 'view'; uri: string; view: ReviewView; stored?: Draft }
  | { type: 'missing'; message: string }
  | { type: 'reveal'; uri: string; pointer: string }
  | { type: 'outcome'; uri: string; outcome: SendOutcome }
  | { type: 'imported'; uri: string; draft: Draft }
  | { type: 'draftKept'; uri: string; failure?: string };

/** On its way to the panel, a view is packed. */
export type ToPanel = ToPage | { type: 'parcel'; uri: string; parcel: Parcel; stored?: Draft };

export type FromPage =
  | { type: 'ready' }
  /** With `samePictures` the draft comes without them: they are too large to send with each keystroke. */
  | { type: 'draft'; uri: string; draft: Draft; samePictures: boolean }
  /** `asPage` asks the offline page to download itself with the answers in it. */
  | { type: 'send'; uri: string; draft: Draft; asPage?: boolean }
  | { type: 'showSource'; uri: string; pointer: string; line?: number }
  | { type: 'showLatest'; uri: string }
  | { type: 'openRef'; uri: string; ref: string };
