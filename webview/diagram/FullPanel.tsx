import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ToolButton } from '../ui/ToolButton.tsx';

export interface Framing {
  isFull: boolean;
  /** The button that fills the panel, or that closes the full view. */
  toggle: ComponentChildren;
  close(): void;
}

interface FullPanelProps {
  label: string;
  /** Draws the diagram: once in its place, and again while it fills the panel. */
  children(framing: Framing): ComponentChildren;
}

/** A diagram that can fill the panel. The one in the page stays, so that nothing moves underneath. */
export function FullPanel({ label, children }: FullPanelProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>('.diagram-canvas')?.focus(), [isFull]);

  function open() {
    // It opens first, so that the drawing in it has a size from the start.
    dialog.current?.showModal();
    setFull(true);
  }
  const close = () => dialog.current?.close();
  const opener = <ToolButton iconOnly icon="screenFull" label="Fill the panel" onClick={open} />;
  const closer = <ToolButton iconOnly icon="close" label="Close" hint="Close (Esc)" onClick={close} />;

  // The page's keys would answer a question that is out of sight.
  const keepInside = (event: Event) => event.stopPropagation();
  return (
    <>
      {children({ isFull: false, toggle: opener, close })}
      <dialog
        class="drawing-full"
        ref={dialog}
        aria-label={label}
        onClose={() => setFull(false)}
        onKeyDown={keepInside}
        onDblClick={keepInside}
      >
        {isFull && children({ isFull, toggle: closer, close })}
      </dialog>
    </>
  );
}
