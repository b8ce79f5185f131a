import { Failure } from '../../base/failure.ts';
import { isCalledReplies, outlineOf } from './outline.ts';
import { type Part, partsAt } from './parts.ts';
import { type Reply, repliesIn } from './replies.ts';
import { masked } from './source.ts';
import { rangesOf } from './split.ts';

export interface PlanText {
  title?: string;
  parts: Part[];
  replies: Reply[];
  warnings: string[];
}

const NOT_REPLIES =
  'This is shown as a part of the plan. Replies count only under the last heading, as a list of "id: words".';

/** `source` is normalized, and `name` is for messages. */
export function readPlan(source: string, name: string): PlanText {
  const outline = outlineOf(masked(source));
  const replies = repliesIn(outline);
  const end = replies?.start ?? outline.lines.length;
  const blocks = outline.blocks.filter(({ start }) => start < end);
  const parts = partsAt(outline, rangesOf(blocks, outline, end));
  if (parts.length === 0) {
    throw new Failure('file', `${name} holds replies, but no plan. Give the whole plan, with the replies at its end.`);
  }
  const warnings = parts.flatMap(({ heading }) =>
    heading && isCalledReplies(heading) ? `Line ${heading.start + 1}: ${NOT_REPLIES}` : [],
  );
  return { title: outline.title, parts, replies: replies?.entries ?? [], warnings };
}
