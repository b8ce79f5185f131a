import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { withoutSpace } from '../../core/base/text/anchor.ts';
import { count } from '../../core/base/text/words.ts';
import { placeInMarkdown } from '../../core/meaning/answers/places.ts';
import { pointerToLine } from '../state/reveal.ts';
import { changedTree } from '../text/changes.ts';
import { elementOf, type Setting } from '../text/elements.tsx';
import { parseMarkdown } from '../text/parse.ts';
import { type Branch, headingDepths, treeOf, wordsIn } from '../text/token-tree.ts';
import { Fold } from '../ui/Fold.tsx';
import type { ShownPart } from './shown-plan.ts';

/** Fewer characters than this are quicker to read than to unfold. */
const SHORTEST_FOLD = 600;
/** So much of a quote finds its block. */
const QUOTE_OPENING = 40;

interface PartTextProps {
  part: ShownPart;
  showsChanges: boolean;
  /** What stands between the headings and the text. */
  children: ComponentChildren;
}

export function PartText({ part, showsChanges, children }: PartTextProps) {
  const { markdown, was, lineOffset, lines } = part.view;
  const remarks = part.remarks.map(({ body }) => body).join();
  const [head, body] = useMemo(
    () => contentOf(part, showsChanges),
    [markdown, was, lineOffset, lines?.from, part.levelsAbove.join(), remarks, showsChanges],
  );
  const text = (content: ComponentChildren[]) =>
    content.length > 0 && (
      <div class="markdown" dir="auto">
        {content}
      </div>
    );
  return (
    <>
      {text(head)}
      {children}
      {text(body)}
    </>
  );
}

function contentOf(
  { view, title, levelsAbove, remarks }: ShownPart,
  showsChanges: boolean,
): [ComponentChildren[], ComponentChildren[]] {
  const { lines, lineOffset } = view;
  const now = parseMarkdown(view.markdown);
  const was = showsChanges && view.was ? parseMarkdown(view.was) : undefined;
  const tree = was ? changedTree(treeOf(was), treeOf(now)) : treeOf(now);
  // Among the changes a part stands alone, under the heading of its group.
  const above = showsChanges ? [] : levelsAbove;
  const setting: Setting = {
    under: showsChanges ? 2 : 1,
    depths: new Map([...headingDepths(now, above), ...headingDepths(was ?? [], above)]),
    pointerAt: lines && ((line) => pointerToLine(Math.max(lines.from, line + lineOffset) - 1)),
  };
  const draw = (branches: Branch[]) => branches.map((branch) => elementOf(branch, setting));
  const firstOfBody = tree.findIndex(({ token }) => token.type !== 'heading_open');
  const body = firstOfBody < 0 ? [] : tree.slice(firstOfBody);
  const head = draw(tree.slice(0, tree.length - body.length));
  if (!lines)
    head.push(
      <p data-depth="3" data-chrome>
        {title}
      </p>,
    );
  if (!showsChanges) return [head, draw(body)];

  const quotes = remarks.flatMap((item) => placeInMarkdown(item.body)?.target?.quote ?? []);
  const drawn = runsOf(body, quotes).map(({ branches, isFolded }) =>
    isFolded ? (
      <Fold label={count(branches.length, 'unchanged block')}>
        <div class="markdown">{draw(branches)}</div>
      </Fold>
    ) : (
      draw(branches)
    ),
  );
  return [head, drawn];
}

/** Long stretches with no change and no comment are folded, unless that is all there is. */
function runsOf(body: Branch[], quotes: string[]): { branches: Branch[]; isFolded: boolean }[] {
  const openings = quotes.map((quote) => withoutSpace(quote.split('\n')[0] ?? '').slice(0, QUOTE_OPENING));
  const runs: { branches: Branch[]; matters: boolean }[] = [];
  for (const branch of body) {
    const words = withoutSpace(wordsIn([branch]));
    const matters = !!branch.change || openings.some((opening) => words.includes(opening));
    const last = runs.at(-1);
    if (last?.matters === matters) last.branches.push(branch);
    else runs.push({ branches: [branch], matters });
  }
  return runs.map(({ branches, matters }) => ({
    branches,
    isFolded: !matters && runs.length > 1 && wordsIn(branches).length >= SHORTEST_FOLD,
  }));
}
