// The text that a round was made from, which is kept beside it.

import { attempt, Failure } from '../../base/failure.ts';
import { type Host, readText } from '../../base/host.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { checksumOf, type Plan, type PlanPart, planOf, REMOVED } from '../../meaning/plan.ts';
import { outlineOf } from './outline.ts';
import { type Part, partsAt } from './parts.ts';
import { type Reply, repliesIn } from './replies.ts';
import { masked, normalized } from './source.ts';

export interface KeptPart extends Part {
  /** As the review has it. */
  stored: PlanPart;
  /** Whether only its items were left to read it from. */
  isFromItems?: boolean;
}

export interface KeptPlan {
  plan: Plan;
  parts: KeptPart[];
  replies: Reply[];
  /** Without its secrets, and without the replies. */
  text?: string;
  /** Why there is no `text`. */
  fault?: string;
}

export function sourceFileOf({ path }: Host, reviewFile: string, { source }: Plan): string {
  return path.join(path.dirname(reviewFile), source.name);
}

/** Undefined for a review that is no plan's. */
export function keptPlan(host: Host, { file, value, readable }: ReviewDocument): KeptPlan | undefined {
  const plan = readable ? planOf(value) : undefined;
  if (!plan) return undefined;
  const source = attempt(() => {
    if (checksumOf(value, host.sha256) === plan.source.checksum) return keptSource(host, file, plan);
    throw new Failure('content', `This review was edited, so it no longer says what ${plan.source.name} says.`);
  });
  if (source instanceof Failure) return { plan, parts: plan.parts.map(fromItems), replies: [], fault: source.message };

  const outline = outlineOf(masked(source));
  const present = partsAt(
    outline,
    plan.parts.flatMap(({ lines }) => lines ?? []),
  );
  const parts = plan.parts.map((stored, index): KeptPart => {
    const part = present[index];
    return part ? { ...part, stored } : fromItems(stored);
  });
  const replies = repliesIn(outline);
  const text = outline.lines.slice(0, replies?.start).join('\n').trimEnd();
  return { plan, parts, replies: replies?.entries ?? [], text };
}

export function keptSource(host: Host, reviewFile: string, plan: Plan): string {
  const file = sourceFileOf(host, reviewFile, plan);
  const { name, sha256 } = plan.source;
  if (host.stat(file)?.type !== 'file')
    throw new Failure('file', `${name}, the plan's text, is not beside this review.`);
  // Git may have changed the line ends of a file that was committed.
  const source = normalized(readText(host, file), name);
  if (host.sha256(source) !== sha256)
    throw new Failure('content', `${name} is no longer the text that this review was made from.`);
  return source;
}

function fromItems(stored: PlanPart): KeptPart {
  const { title, items, lines = { from: 0, to: 0 } } = stored;
  const body = items.map((item) => item.body ?? '').join('\n\n');
  return { stored, title, lines, kind: 'prose', captions: [], path: [], body, definitions: '', isFromItems: true };
}

export const isRemoved = ({ stored }: KeptPart) => stored.items[0]?.summary === REMOVED;
