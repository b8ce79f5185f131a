import './dialog.css';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ToolButton } from './ToolButton.tsx';

interface DialogProps {
  title: string;
  /** A drawer fills the height of the page, at its edge. */
  isDrawer?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. Esc, or a click beside it, asks to close it. */
export function Dialog({ title, isDrawer, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isDrawer ? 'dialog drawer' : 'dialog'}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
      // The page's keys would answer a question that is out of sight.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <ToolButton iconOnly icon="close" label="Close" hint="Close (Esc)" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
