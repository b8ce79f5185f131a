import { useMemo } from 'preact/hooks';
import { elementOf } from './elements.tsx';
import { parseMarkdown } from './parse.ts';
import { headingDepths, treeOf } from './token-tree.ts';

interface MarkdownProps {
  text: string | undefined;
  pointer?: string;
  /** The level of the page's heading that the text stands under. Its own headings go on from there. */
  under?: number;
}

export function Markdown({ text, pointer, under = 3 }: MarkdownProps) {
  const content = useMemo(() => {
    const tokens = parseMarkdown(text ?? '');
    const setting = { under, depths: headingDepths(tokens) };
    return treeOf(tokens).map((branch) => elementOf(branch, setting));
  }, [text, under]);
  return content.length > 0 ? (
    <div class="markdown" dir="auto" data-pointer={pointer}>
      {content}
    </div>
  ) : null;
}
