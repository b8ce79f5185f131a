import type { Token } from 'markdown-it';
import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { Alert, type AlertKind } from './Alert.tsx';
import { Block } from './Block.tsx';
import { Fence } from './Fence.tsx';
import { InlineCode, Link } from './links.tsx';
import { parseMarkdown } from './parse.ts';
import { type Branch, headingDepths, treeOf, wordsIn } from './token-tree.ts';

interface MarkdownProps {
  text: string | undefined;
  pointer?: string;
  /** The level of the page's heading that the text stands under. Its own headings go on from there. */
  under?: number;
}

/** Tokens become elements, never markup, so no text can turn into a tag. */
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

interface Setting {
  under: number;
  depths: Map<Token, number>;
  isInLink?: boolean;
}

function elementOf({ token, children }: Branch, setting: Setting): ComponentChildren {
  const inner = token.type === 'link_open' ? { ...setting, isInLink: true } : setting;
  const content = children.map((child) => elementOf(child, inner));
  switch (token.type) {
    case 'text':
      return token.content;
    case 'softbreak':
      return ' ';
    case 'hardbreak':
      // The line end keeps the two lines apart in a quotation of them.
      return [<br />, '\n'];
    case 'code_inline':
      return setting.isInLink ? <code>{token.content}</code> : <InlineCode code={token.content} />;
    case 'link_open':
      return <Link address={String(token.attrGet('href'))}>{content}</Link>;
    case 'fence':
    case 'code_block':
      return (
        <Block>
          <Fence code={token.content} info={token.info} />
        </Block>
      );
    case 'paragraph_open':
      return content.length > 0 && <Block>{paragraph(token, content)}</Block>;
    case 'heading_open':
      return heading(token, content, setting);
    case 'ordered_list_open':
      return <ol start={Number(token.attrGet('start') ?? 1)}>{content}</ol>;
    case 'blockquote_open': {
      const kind = token.attrGet('alert') as AlertKind | null;
      return kind ? <Alert kind={kind}>{content}</Alert> : <blockquote>{content}</blockquote>;
    }
    case 'table_open':
      return <Block>{table(content)}</Block>;
    case 'th_open':
    case 'td_open':
      return cell({ token, children }, content);
    default:
      return h(token.tag, null, content);
  }
}

function paragraph(token: Token, content: ComponentChildren[]) {
  const task = token.attrGet('task');
  const isDone = task === 'done';
  const box = task && (
    <input type="checkbox" disabled checked={isDone} aria-label={isDone ? 'Done' : 'To do'} data-chrome />
  );
  // The entries of a list without blank lines stand close together.
  return (
    <p class={task ? 'task' : undefined} data-tight={token.hidden || undefined}>
      {box}
      {content}
    </p>
  );
}

function heading(token: Token, content: ComponentChildren[], { under, depths }: Setting) {
  const depth = depths.get(token);
  return depth && <Block>{h(`h${Math.min(under + depth, 6)}`, { 'data-depth': depth }, content)}</Block>;
}

function table(content: ComponentChildren[]) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by the keyboard too.
    <div class="table-frame" tabIndex={0}>
      <table>{content}</table>
    </div>
  );
}

const LONG_CELL = 40;

function cell({ token, children }: Branch, content: ComponentChildren[]) {
  const align = String(token.attrGet('style') ?? '').split(':')[1];
  const isLong = wordsIn(children).length > LONG_CELL;
  // An empty corner heads nothing.
  return h(content.length > 0 ? token.tag : 'td', { 'data-align': align, 'data-long': isLong || undefined }, content);
}
