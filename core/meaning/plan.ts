// A review that Verdict made from a Markdown plan: how its parts, its decision and its source are written in it.

import { groupBy, memoize } from '../base/collections.ts';
import type { Host } from '../base/host.ts';
import { GO_AHEAD } from '../base/protocol.ts';
import { escapeLine, unescaped } from '../base/text/markdown.ts';
import { refLinesOf } from '../base/text/ref-lines.ts';
import type { Item, Review, VerdictSet } from '../schema/types.ts';

export const [AGREE, CHANGE, DROP] = ['agree', 'change', 'drop'];

export const PLAN_VERDICTS: VerdictSet = {
  id: 'plan',
  options: [
    { value: AGREE, label: 'Agree', tone: 'positive' },
    { value: CHANGE, label: 'Change', tone: 'caution' },
    { value: DROP, label: 'Drop', tone: 'negative' },
  ],
};

export const CHANGE_VERDICTS: VerdictSet = { ...PLAN_VERDICTS, id: 'change' };

/** The sections of a later round, which say why each item is asked. */
export const REASONS = {
  'not-taken-up': 'Not taken up',
  'taken-up': 'Taken up',
  changed: 'Changed',
  asked: 'Not answered yet',
  decision: 'Decision',
} as const;

export type Reason = keyof typeof REASONS;

/** The summary of a part that the plan no longer has. Its body is the part as it was. */
export const REMOVED = 'This part was removed from the plan. Agree if it may go.';

/** From 1, both ends included. */
export interface Lines {
  from: number;
  to: number;
}

export interface PlanPart {
  id: string;
  title: string;
  /** In the round's source. Absent for a part that was removed. */
  lines?: Lines;
  /** One for each piece that it was cut into. None, if it was agreed earlier and is not asked. */
  items: Item[];
}

export interface Plan {
  /** The review of a change is written in the same way, and is answered by part too. */
  kind: 'plan' | 'change';
  /** In the order of the source, and then those that were removed. */
  parts: PlanPart[];
  /** The items that carry something which the reviewer added: mostly a comment on a passage. */
  remarks: Item[];
  decision: Item;
  source: PlanSource;
}

export interface PlanSource {
  /** The file beside the review that holds the text that is judged. */
  name: string;
  sha256: string;
  /** Of the parts as they were made from that text, so that an edit to the review is noticed. */
  checksum: string;
  /** Of a change: the hash of the file that holds both sides whole. */
  files?: string;
}

const SOURCE = /^([^\s/\\:]+) sha256 ([0-9a-f]{64}) parts (\S+)(?: files ([0-9a-f]{64}))?$/;
const SETTLED_LEAD = 'These parts were agreed earlier and have not changed, so they are not asked again:';
const SETTLED = /^- `([a-z0-9.-]+)`(?:, lines (\d+) to (\d+))?: (.+)$/gm;

export const pieceId = (partId: string, index: number) => (index === 0 ? partId : `${partId}_${index + 1}`);

export const partIdOf = (itemId: string) => itemId.replace(/_\d+$/, '');

/** A plan says it by the section. A change has sections for its steps, and says it in a field. */
export function reasonOf(item: Item | undefined): Reason {
  const reasons = Object.keys(REASONS) as Reason[];
  const why = item?.fields?.why;
  return reasons.find((reason) => (why ? REASONS[reason] === why : reason === item?.sectionId)) ?? 'asked';
}

export function describeSource({ name, sha256, checksum, files }: PlanSource): string {
  return `${name} sha256 ${sha256} parts ${checksum}${files ? ` files ${files}` : ''}`;
}

export function checksumOf({ items, intro }: Pick<Review, 'items' | 'intro'>, sha256: Host['sha256']): string {
  const parts = items.filter(isPiece).map(({ id, title, summary, body, ref }) => [id, title, summary, body, ref]);
  return sha256(JSON.stringify([intro, parts])).slice(0, 12);
}

/** The review's `intro`, which names the parts that have no item. */
export function describeSettled(parts: readonly { id: string; title: string; lines?: Lines }[]): string | undefined {
  const entries = parts.map(({ id, title, lines }) => {
    return `- \`${id}\`${lines ? `, lines ${lines.from} to ${lines.to}` : ''}: ${escapeLine(title)}`;
  });
  return entries.length > 0 ? [SETTLED_LEAD, '', ...entries].join('\n') : undefined;
}

export function settledIn({ intro }: Pick<Review, 'intro'>): PlanPart[] {
  if (!intro?.startsWith(SETTLED_LEAD)) return [];
  return [...intro.matchAll(SETTLED)].map(([, id = '', from, to, title = '']) => {
    const lines = from ? { from: Number(from), to: Number(to) } : undefined;
    return { id, title: unescaped(title), lines, items: [] };
  });
}

export function isPiece({ id }: Pick<Item, 'id'>): boolean {
  return id !== GO_AHEAD && !id.startsWith('added-');
}

/** Undefined for any other review. */
export function planOf(review: Review): Plan | undefined {
  const made = madeFrom(review);
  return made?.kind === 'plan' ? made : undefined;
}

/** Undefined for a review that was made from neither a plan nor a change. */
export const madeFrom = memoize((review: Review): Plan | undefined => {
  const decision = review.items.at(-1);
  const [, name, sha256 = '', checksum = '', files] = SOURCE.exec(decision?.ref ?? '') ?? [];
  const kind = files ? 'change' : 'plan';
  if (review.verdictSet.id !== kind || decision?.id !== GO_AHEAD || !name) return undefined;

  const asked = [...groupBy(review.items.filter(isPiece), ({ id }) => partIdOf(id))].map(([id, items]): PlanPart => {
    const { title, ref = '' } = items[0] as Item;
    return { id, title, items, lines: kind === 'plan' ? refLinesOf(ref)?.lines : undefined };
  });
  const startOf = ({ lines }: PlanPart) => lines?.from ?? Number.MAX_SAFE_INTEGER;
  return {
    kind,
    parts: [...asked, ...settledIn(review)].sort((a, b) => startOf(a) - startOf(b)),
    remarks: review.items.filter((item) => !isPiece(item) && item !== decision),
    decision,
    source: { name, sha256, checksum, ...(files && { files }) },
  };
});
