import { useMemo } from 'preact/hooks';
import { changedTree, onlyChanged } from './changes.ts';
import { elementOf } from './elements.tsx';
import { parseMarkdown } from './parse.ts';
import { headingDepths, treeOf } from './token-tree.ts';

interface ChangedMarkdownProps {
  before: string;
  after: string;
  /** The level of the page's heading that the text stands under. */
  under?: number;
}

/** The blocks in which two versions of a text differ, with the words that were taken out and put in. */
export function ChangedMarkdown({ before, after, under = 3 }: ChangedMarkdownProps) {
  const content = useMemo(() => {
    const [was, now] = [parseMarkdown(before), parseMarkdown(after)];
    const setting = { under, depths: new Map([...headingDepths(was), ...headingDepths(now)]) };
    return onlyChanged(changedTree(treeOf(was), treeOf(now))).map((branch) => elementOf(branch, setting));
  }, [before, after, under]);
  if (content.length === 0) return <span class="muted">The same words, laid out differently.</span>;
  return (
    <div class="markdown" dir="auto">
      {content}
    </div>
  );
}
