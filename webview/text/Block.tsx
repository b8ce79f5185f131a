import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { type BoxCommenting, BoxComments } from './box-comments.ts';
import type { Change } from './token-tree.ts';

/** What the text's surroundings add to each of its blocks, which is known by the id in its `data-block`. */
export interface BlockExtras {
  after(block: string): ComponentChildren;
  boxes(block: string): BoxCommenting | undefined;
}

export const BlockExtras = createContext<BlockExtras | undefined>(undefined);

interface BlockProps {
  pointer?: string;
  change?: Change;
  children: ComponentChildren;
}

/** A paragraph, heading, table or fence. It can have the focus, and comments stand after it. */
export function Block({ pointer, change, children }: BlockProps) {
  const id = useId();
  const extras = useContext(BlockExtras);
  const marks = { 'data-pointer': pointer, 'data-change': change };
  if (!extras)
    return (
      <div data-block {...marks}>
        {children}
      </div>
    );
  return (
    <>
      <div data-block={id} tabIndex={-1} {...marks}>
        <BoxComments.Provider value={extras.boxes(id)}>{children}</BoxComments.Provider>
      </div>
      {extras.after(id)}
    </>
  );
}

/** What stands amid a text without being part of it, and so cannot be quoted. */
export function Chrome({ class: className, children }: { class?: string; children: ComponentChildren }) {
  return (
    <div class={className} data-chrome>
      <BlockExtras.Provider value={undefined}>{children}</BlockExtras.Provider>
    </div>
  );
}
