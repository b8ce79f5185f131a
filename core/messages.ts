// Every message between the server, the client and the page.

import type { Position, Range } from './base/problem.ts';
import type { ReportOptions } from './features/report/report.ts';
import type { Turn } from './features/status/inbox.ts';
import type { ReviewView } from './features/view/view.ts';
import type { PackedView } from './features/view/view-transfer.ts';
import type { Draft } from './meaning/answers/draft.ts';
import type { Written } from './service/written.ts';

export const LANGUAGE_ID = 'review-json';

// Client to server. Files are URIs.

export type Consent = { replace: string } | 'copy';

export type SendResult =
  | { kind: 'sent'; uri: string; hash: string; unchanged: boolean; notes?: string[] }
  | { kind: 'exists'; uri: string; hash: string; hasErrors: boolean }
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
  packed: PackedView;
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

export type SendOutcome = { sent: { name: string; path: string; hash: string } } | { reasons: string[] } | 'cancelled';

export type ToPage =
  | { type: 'view'; uri: string; view: ReviewView; stored?: Draft }
  | { type: 'missing'; message: string }
  | { type: 'reveal'; uri: string; pointer: string }
  | { type: 'outcome'; uri: string; outcome: SendOutcome }
  | { type: 'imported'; uri: string; draft: Draft }
  | { type: 'draftKept'; uri: string; failure?: string };

/** On its way to the panel, a view is packed. */
export type ToPanel = ToPage | { type: 'packed'; uri: string; packed: PackedView; stored?: Draft };

export type FromPage =
  | { type: 'ready' }
  /** With `samePictures` the draft comes without them: they are too large to send with each keystroke. */
  | { type: 'draft'; uri: string; draft: Draft; samePictures: boolean }
  /** `asPage` asks the offline page to download itself with the answers in it. */
  | { type: 'send'; uri: string; draft: Draft; asPage?: boolean }
  | { type: 'showSource'; uri: string; pointer: string; line?: number }
  | { type: 'showLatest'; uri: string }
  | { type: 'openRef'; uri: string; ref: string };
