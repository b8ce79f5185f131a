// Tokens become elements, never markup, so no text can turn into a tag.
import type { Token } from 'markdown-it';
import { type ComponentChildren, h } from 'preact';
import { Alert, type AlertKind } from './Alert.tsx';
import { Block } from './Block.tsx';
import { Fence } from './Fence.tsx';
import { InlineCode, Link } from './links.tsx';
import { type Branch, type Change, wordsIn } from './token-tree.ts';

export interface Setting {
  /** The level of the page's heading that the text stands under. */
  under: number;
  depths: Map<Token, number>;
  /** The pointer of a block that begins on this line of the text. */
  pointerAt?(line: number): string;
  isInLink?: boolean;
  /** Set within what was put in or taken out as a whole. */
  change?: Change;
}

export function elementOf(branch: Branch, around: Setting): ComponentChildren {
  const { token, children, was } = branch;
  const change = branch.change === 'edited' ? undefined : (branch.change ?? around.change);
  const setting = { ...around, change, isInLink: around.isInLink || token.type === 'link_open' };
  const content = children.map((child) => elementOf(child, setting));
  const block = (element: ComponentChildren) => {
    const pointer = token.map && change !== 'removed' ? around.pointerAt?.(token.map[0]) : undefined;
    return (
      <Block pointer={pointer} change={change}>
        {element}
      </Block>
    );
  };
  switch (token.type) {
    case 'text':
      return marked(token.content, change);
    case 'softbreak':
      return marked(' ', change);
    case 'hardbreak':
      // The line end keeps the two lines apart in a quotation of them.
      return [<br />, '\n'];
    case 'code_inline':
      return marked(around.isInLink ? <code>{token.content}</code> : <InlineCode code={token.content} />, change);
    case 'link_open':
      return <Link address={String(token.attrGet('href'))}>{content}</Link>;
    case 'fence':
    case 'code_block': {
      const versions = change === 'removed' ? { code: '', was: token.content } : { code: token.content, was };
      return block(<Fence info={token.info} {...versions} />);
    }
    case 'paragraph_open':
      return content.length > 0 && block(paragraph(branch, content));
    case 'heading_open': {
      const depth = around.depths.get(token);
      return depth && block(h(`h${Math.min(around.under + depth, 6)}`, { 'data-depth': depth }, content));
    }
    case 'ordered_list_open':
      return <ol start={Number(token.attrGet('start') ?? 1)}>{content}</ol>;
    case 'blockquote_open': {
      const kind = token.attrGet('alert') as AlertKind | null;
      return kind ? <Alert kind={kind}>{content}</Alert> : <blockquote>{content}</blockquote>;
    }
    case 'table_open':
      return block(table(content));
    case 'th_open':
    case 'td_open':
      return cell(branch, content);
    default:
      return h(token.tag, { 'data-change': change, value: branch.number }, content);
  }
}

/** Words that were taken out are no longer the text's, so they cannot be quoted. */
function marked(words: ComponentChildren, change: Change | undefined): ComponentChildren {
  if (change === 'removed') return <del data-chrome>{words}</del>;
  return change === 'added' ? <ins>{words}</ins> : words;
}

function paragraph({ token, isToggled }: Branch, content: ComponentChildren[]) {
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
      {isToggled && (
        <span data-chrome>
          {' '}
          <ins>{isDone ? '(now ticked)' : '(no longer ticked)'}</ins>
        </span>
      )}
    </p>
  );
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
