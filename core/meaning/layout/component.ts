import type { Block } from '../../schema/types.ts';
import { clamp, sum } from './geometry.ts';
import { wrap } from './text.ts';

export const COMPONENT_WIDTH = 200;
const LINE = 21;
const UNSHOWN_KEYS = new Set(['type', 'id', 'tone', 'mode', 'active', 'selected']);

/** What a block needs besides its lines of text, where that is not the usual. */
const CHROME: Partial<Record<Block['type'], number>> = {
  text: 2,
  chip: 6,
  heading: 12,
  image: 90,
  'empty-state': 116,
  dialog: 84,
  card: 48,
  banner: 30,
  header: 44,
  list: 34,
  table: 64,
  input: 24,
  'side-menu': 66,
  select: 28,
  'date-time': 28,
  slider: 36,
  stepper: 34,
  'tab-bar': 34,
};

export function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, entry]) => (UNSHOWN_KEYS.has(key) ? [] : wordsIn(entry)));
}

function paragraphsOf(block: Block): string[] {
  switch (block.type) {
    case 'table':
      return [block.columns, ...block.rows].map((cells) => cells.join(' — '));
    case 'select':
      return [block.label, block.value ?? '–'];
    case 'tabs':
    case 'tab-bar':
    case 'breadcrumb':
    case 'header':
      return [wordsIn(block).join(' – ')];
    default:
      return wordsIn(block);
  }
}

/** The room for an embedded block. It is a guess, so the page shrinks a block that turns out taller. */
export function componentHeight(block: Block): number {
  const lines = paragraphsOf(block).map((paragraph) => wrap(paragraph, 'label', COMPONENT_WIDTH - 24).lines.length);
  const gaps = Math.max(0, lines.length - 1) * 8;
  return clamp(sum(lines) * LINE + gaps + (CHROME[block.type] ?? 20), 24, 600);
}
