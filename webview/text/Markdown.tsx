import MarkdownIt, { type Token } from 'markdown-it';
import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWebAddress } from '../../core/base/text/links.ts';
import { WebLink } from '../ui/WebLink.tsx';
import { Block } from './Block.tsx';
import { Fence } from './Fence.tsx';

// Without the image rule, a picture's address is a link that loads nothing until it is followed.
const parser = new MarkdownIt({ html: false }).disable('image');
parser.validateLink = isWebAddress;

/** Tokens become elements, never markup, so no text can turn into a tag. */
export function Markdown({ text, pointer }: { text: string | undefined; pointer?: string }) {
  const content = useMemo(() => text && elementsOf(parser.parse(text, {})), [text]);
  return content ? (
    <div class="markdown" dir="auto" data-pointer={pointer}>
      {content}
    </div>
  ) : null;
}

const BLOCKS = new Set(['paragraph_open', 'heading_open', 'table_open', 'fence', 'code_block']);

function elementsOf(tokens: Token[]): ComponentChildren[] {
  const outer: { opener: Token; siblings: ComponentChildren[] }[] = [];
  let content: ComponentChildren[] = [];
  const placed = (token: Token, element: ComponentChildren) =>
    BLOCKS.has(token.type) ? <Block>{element}</Block> : element;

  for (const token of tokens) {
    if (token.nesting === 0) content.push(placed(token, leaf(token)));
    else if (token.nesting === 1) {
      outer.push({ opener: token, siblings: content });
      content = [];
    } else {
      const { opener, siblings } = outer.pop() ?? { opener: token, siblings: [] };
      siblings.push(placed(opener, branch(opener, content)));
      content = siblings;
    }
  }
  return content;
}

function leaf({ type, content, children, info }: Token): ComponentChildren {
  if (children) return elementsOf(children);
  if (type === 'code_inline') return <code>{content}</code>;
  if (type === 'fence' || type === 'code_block') return <Fence code={content} info={info} />;
  if (type === 'hr') return <hr />;
  return type.endsWith('break') ? <br /> : content;
}

function branch(opener: Token, content: ComponentChildren[]): ComponentChildren {
  if (opener.hidden) return content;
  if (opener.tag === 'a') return <WebLink address={String(opener.attrGet('href'))}>{content}</WebLink>;
  // A heading in an item's text stays out of the page's outline.
  if (opener.type === 'heading_open') return <p class="markdown-heading">{content}</p>;
  if (opener.tag === 'ol') return <ol start={Number(opener.attrGet('start') ?? 1)}>{content}</ol>;
  return h(opener.tag, null, content);
}
