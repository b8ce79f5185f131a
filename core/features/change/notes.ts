// What the agent says about its change: Markdown whose sections name their files, and then any replies.

import { outlineOf } from '../plan/outline.ts';
import { type Part, partsAt } from '../plan/parts.ts';
import { type Reply, repliesIn } from '../plan/replies.ts';
import { masked } from '../plan/source.ts';
import { rangesOf } from '../plan/split.ts';

export interface Notes {
  title?: string;
  /** None, in notes that only reply. */
  sections: Part[];
  replies: Reply[];
}

export function readNotes(source: string): Notes {
  const outline = outlineOf(masked(source));
  const replies = repliesIn(outline);
  const end = replies?.start ?? outline.lines.length;
  const blocks = outline.blocks.filter(({ start }) => start < end);
  const sections = partsAt(outline, rangesOf(blocks, outline, end));
  return { title: outline.title, sections, replies: replies?.entries ?? [] };
}
