// The text of the plan that the rounds ended on.

import { spacedPathIn } from '../../base/markdown/dialect.ts';
import type { KeptPlan } from '../plan/kept.ts';
import { blockTokensOf } from '../plan/parser.ts';
import { plain, quoteBlock } from './markdown.ts';

const HEADING = '## The plan as agreed';
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
/** An escape or a span of code, which stay as they are; or else what would begin HTML or a picture. */
const INLINE = /\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|(<|!(?=\[))/g;
/** An escape or a span of code; or else the address of a link. */
const ADDRESS = /\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|(?<=\]\()([^()`]+\))/g;
const CELL = /(?:\\\||[^|])+/g;

/** The paragraphs of that section. `notes` say what was still open. */
export function agreedPlanIn(kept: KeptPlan, notes: string[]): string[] {
  if (kept.text === undefined) return [HEADING, plain(`It cannot be given: ${kept.fault}`)];
  const lines = kept.text.replace(UNPRINTABLE, ' ').split('\n');
  const front = kept.parts.find(({ kind }) => kind === 'front matter');
  const body = withoutHtml(lines.slice(front?.lines.to).join('\n'));
  // In a quote, no line of the plan can pass for one of the report. Two more columns keep the tab stops.
  const quoted = quoteBlock([...(front ? [front.body] : []), body.replace(/^\n+/, '')]);
  return [HEADING, ...notes, /^> *\t/m.test(quoted) ? quoted.replace(/^/gm, '  ') : quoted];
}

/** The reviewer saw HTML as text and pictures as links, and so must whoever reads the report. */
function withoutHtml(markdown: string): string {
  const lines = markdown.split('\n');
  const kinds = lines.map(() => 'prose');
  for (const { type, map } of blockTokensOf(markdown)) {
    if (map && (type === 'fence' || type === 'code_block')) kinds.fill('code', ...map);
    if (map && type === 'table_open') kinds.fill('row', ...map);
  }
  let hasOpenSpan = false;
  const safe = lines.map((line, index) => {
    if (kinds[index] === 'code' || !line.trim()) {
      hasOpenSpan = false;
      return line;
    }
    if (kinds[index] === 'row') return line.replace(CELL, escapeOutsideCode);
    // Once a span runs over a line's end, the backticks of a line no longer tell what is code.
    hasOpenSpan ||= line.replace(INLINE, '').includes('`');
    return hasOpenSpan ? line.replace(/\\.|(<|!(?=\[))/g, escaped) : escapeOutsideCode(line);
  });
  return safe.join('\n');
}

const escaped = (found: string, opener?: string) => (opener ? `\\${opener}` : found);

function escapeOutsideCode(text: string): string {
  return withWholeLinks(text).replace(INLINE, (found, _ticks, opener) => escaped(found, opener));
}

/** Other readers of Markdown end an address at a space. */
function withWholeLinks(text: string): string {
  return text.replace(ADDRESS, (found, _ticks, address) =>
    address && spacedPathIn(address) ? found.replaceAll(' ', '%20') : found,
  );
}
