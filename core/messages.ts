// The entry to `core` for messages: every one between the server, the client and the page.

import type { FailureDetails, FailureKind } from './base/failure.ts';
import type { Position, Range } from './base/problem.ts';
import type { ThreadEdit } from './features/form/thread-edits.ts';
import type { ExportOptions } from './features/page/export.ts';
import type { ReportOptions } from './features/report/report.ts';
import type { CodeExcerpt, RefCode } from './features/view/code-excerpt.ts';
import type { ReviewView } from './features/view/view.ts';
import type { PackedView } from './features/view/view-transfer.ts';
import type { Draft } from './meaning/answers/draft.ts';
import type { DraftChange } from './meaning/answers/draft-change.ts';
import type { StoredAnswers } from './meaning/answers/draft-offer.ts';
import type { RoundsResult } from './service/check.ts';
import type { DiffView } from './service/diff-view.ts';
import type { ExportedPage } from './service/export.ts';
import type { InboxChain, InboxRound } from './service/inbox.ts';
import type { NextRoundResult } from './service/new-review.ts';
import type { ReportResult } from './service/report.ts';
import type { Consent, Delivery, ImportResult } from './service/send.ts';

export const LANGUAGE_ID = 'review-json';

// The commands that the server may ask an editor to run, if the editor says that it can.

/** Without an argument, these take the active editor: the one whose lens was clicked. */
export const LENS_COMMANDS = [
  { title: 'Open preview', command: 'verdict.showPreview' },
  { title: 'Check rounds', command: 'verdict.checkRounds' },
];
export const SUGGEST_COMMAND = 'editor.action.triggerSuggest';

export { shapes } from './features/form/message-shapes.ts';
export { pack } from './features/view/view-transfer.ts';
export { applyChange, type DraftChange } from './meaning/answers/draft-change.ts';
export type { StoredAnswers } from './meaning/answers/draft-offer.ts';

// Client to server.

/** A result of the service as it travels, with a URI in place of its file. */
export type WithUri<T> = T extends { file: string } ? Omit<T, 'file'> & { uri: string } : T;

/** The answer to any request that ends in a `Failure`. */
export interface Failed {
  failure: { kind: FailureKind; reasons: string[] } & FailureDetails;
}

export interface ViewResult {
  uri: string;
  /** False while the JSON is broken. */
  isReadable: boolean;
  /** The last round of its chain. */
  latest: string;
  packed: PackedView;
  plan?: PlanBehind;
  isChange: boolean;
}

/** What the review of a plan was made from. It never goes to the page, since no secret in `text` is masked. */
export interface PlanBehind {
  chain: string;
  /** The plan's file, if the chain names one that is there. */
  markdown?: string;
  text?: string;
}

/** Its `later` is a URI. */
export type DiffResult = DiffView;

/** As the arguments of `verdict diff`. `plan` is the URI of any round of its chain. */
export interface Comparison {
  base?: string;
  head?: string;
  staged?: boolean;
  plan?: string;
}

export interface ComparisonOffer {
  label: string;
  description: string;
  comparison: Comparison;
  /** Whether it holds work that may wait for a review. */
  isLikely: boolean;
}

export type InboxRoundMessage = WithUri<InboxRound>;

export interface InboxEntry extends Omit<InboxChain, 'earlier' | 'last'> {
  earlier: InboxRoundMessage[];
  last: InboxRoundMessage;
  hasUnsentAnswers: boolean;
}

/** The agents that Verdict can set up, by their names on the command line. */
export const AGENT_TITLES = {
  claude: 'Claude Code',
  codex: 'Codex',
  cursor: 'Cursor',
  copilot: 'Copilot',
  gemini: 'Gemini CLI',
};

export type AgentName = keyof typeof AGENT_TITLES;

export interface SetupRequest {
  agent: AgentName;
  /** The path of its folder. Absent for all of the user's projects. */
  project?: string;
  remove: boolean;
}

export interface SetupResult {
  /** One line for each file that was changed. */
  changes: string[];
  notes: string[];
  /** How things stand now, and what is left for the person to do. */
  outcome: { state: string; next?: string };
}

export interface Requests {
  /** `known` are the ids of the long texts that the page has. */
  'verdict/view': [{ uri: string; known: string[] }, ViewResult];
  'verdict/loadDraft': [{ uri: string }, StoredAnswers];
  'verdict/keepDraft': [{ uri: string; changes: DraftChange[] }, null];
  'verdict/moveDrafts': [{ from: string; to: string }, null];
  /** With `isTrusted`, git may be run to record the code as it is at a plan's go-ahead. */
  'verdict/send': [{ uri: string; draft: Draft; consent?: Consent; isTrusted?: boolean }, WithUri<Delivery>];
  'verdict/import': [{ uri: string; from: string; consent?: Consent; isTrusted?: boolean }, WithUri<ImportResult>];
  'verdict/export': [{ uri: string } & ExportOptions, WithUri<ExportedPage>];
  'verdict/checkRounds': [{ uri: string }, Omit<RoundsResult, 'files'>];
  'verdict/nextRound': [{ uri: string }, WithUri<NextRoundResult>];
  'verdict/report': [{ uri: string } & ReportOptions & { isTrusted?: boolean }, WithUri<ReportResult>];
  /** `uri` is a Markdown file, and `text` what it holds in the editor. */
  'verdict/plan': [{ uri: string; text: string }, { uri: string; chain?: string; warnings: string[] }];
  'verdict/editPlan': [
    { uri: string; text: string; chain: string; isTyped: boolean; isAwaited: boolean },
    string | null,
  ];
  'verdict/lastRound': [{ chain: string }, string | null];
  /** The one that `around` is in, or else all those of the workspace. */
  'verdict/repositories': [{ around?: string }, string[]];
  'verdict/comparisons': [{ repository: string }, ComparisonOffer[]];
  'verdict/change': [{ repository: string } & Comparison, { uri: string; warnings: string[] }];
  'verdict/diff': [{ uri: string; paths: string[] }, DiffResult];
  'verdict/editThread': [{ uri: string; edit: ThreadEdit }, null];
  'verdict/setUp': [SetupRequest, SetupResult];
  'verdict/updateAgentCopy': [object, null];
  'verdict/reviews': [object, { uri: string; title: string }[]];
  'verdict/inbox': [object, InboxEntry[]];
  'verdict/pointerAt': [{ uri: string; position: Position }, string | null];
  'verdict/rangeOf': [{ uri: string; pointer: string }, Range | null];
  'verdict/readCode': [{ uri: string; ref: string }, CodeExcerpt];
  'verdict/resolveRef': [{ uri: string; ref: string }, { uri: string; line?: number }];
}

/** Server to client: some review or feedback has changed. The client knows of its own edits, and is not told. */
export const CHANGED = 'verdict/changed';
/** Server to client: a draft has changed, and not by this window's page. */
export const DRAFTS_CHANGED = 'verdict/draftsChanged';

// Between the client and the page. `uri` says which review is meant, since the panel follows the editor.

export interface Sent {
  name: string;
  path: string;
  hash: string;
  /** What keeps a waiting command from taking the answers all the same. */
  holdUps?: string[];
  /** In the editor: whether a command that waited has taken them. */
  isTaken?: boolean;
}

export type SendOutcome = { sent: Sent } | { reasons: string[] } | 'cancelled';

/** `changes` is how many of this page's changes the draft includes. Later ones were still on their way. */
export type StoredMessage = StoredAnswers & { changes: number };

/** Of the command that serves a page. It withdraws its question when that is answered in the agent's terminal. */
export type CommandState = 'waiting' | 'answered' | 'stopped' | 'withdrawn';

export type ToPage =
  | { type: 'view'; uri: string; view: ReviewView; stored?: StoredMessage }
  | { type: 'stored'; uri: string; stored: StoredMessage }
  | { type: 'missing'; message: string }
  | { type: 'reveal'; uri: string; pointer: string }
  | { type: 'outcome'; uri: string; outcome: SendOutcome }
  | { type: 'command'; uri: string; state: CommandState }
  | { type: 'abandoned'; uri: string; isAbandoned: boolean; isWithdrawn?: boolean }
  | { type: 'imported'; uri: string; draft: Draft }
  | { type: 'draftKept'; uri: string; changes: number; failure?: string };

/** The reply to the `readCode` that had this `request`. */
export type CodeReply = { type: 'code'; request: number; code: RefCode };

/** On its way to the panel, a view is packed. */
export type ToPanel = ToPage | CodeReply | { type: 'packed'; uri: string; packed: PackedView; stored?: StoredMessage };

export type FromPage =
  | { type: 'ready' }
  | { type: 'draft'; uri: string; change: DraftChange }
  /** `asPage` asks the offline page to download itself with the answers in it. */
  | { type: 'send'; uri: string; draft: Draft; asPage?: boolean }
  | { type: 'showSource'; uri: string; pointer: string; line?: number; keepsFocus?: boolean }
  | { type: 'showLatest'; uri: string }
  | { type: 'readCode'; uri: string; ref: string; request: number }
  | { type: 'openRef'; uri: string; ref: string }
  /** `path` is that of a file of the change. */
  | { type: 'openDiff'; uri: string; path: string };

// Between a served page and its command.

type PageConsent = Exclude<Consent, { file: string }>;

export interface ServedCalls {
  view: [object, ReviewView];
  loadDraft: [object, StoredAnswers];
  keepDraft: [{ changes: DraftChange[] }, object];
  /** A yes to the `question` is the same call again, with that `consent`. */
  send: [{ draft: Draft; consent?: PageConsent }, { sent: Sent } | { question: string; consent: PageConsent }];
  readCode: [{ ref: string }, CodeExcerpt];
}

/** The view or the draft has changed, or the command is about to end. */
export type ServedEvent = 'view' | 'draft' | Exclude<CommandState, 'waiting'>;
