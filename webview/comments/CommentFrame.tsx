import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Target } from '../../core/meaning/answers/places.ts';
import { unfold } from '../state/navigation.ts';
import { Icon } from '../ui/Icon.tsx';
import { forgetFocus, rememberFocus, takeFocus } from './caret.ts';

export interface Framed {
  /** Tells this comment from the others, wherever it moves. */
  name: string;
  target: Target;
  isHome: boolean;
  /** Whether its target is no longer on the page. */
  isLost: boolean;
  hasFocus: boolean;
  onFocus(has: boolean): void;
}

interface CommentFrameProps extends Framed {
  attributes: Record<'aria-label' | `data-${string}`, string | undefined>;
  onEnter?(event: FocusEvent): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** The box around a comment. It keeps the focus when a change to the text moves it to another block. */
export function CommentFrame(props: CommentFrameProps) {
  const { name, target, isHome, isLost, hasFocus, onFocus, onEnter, onKeyDown, attributes, children } = props;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (frame.current) unfold(frame.current);
  }, []);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !hasFocus || element.contains(document.activeElement)) return;
    takeFocus(name, element);
  }, [hasFocus]);

  function leave() {
    // A comment that is only being moved has lost its element by then.
    queueMicrotask(() => {
      if (!frame.current?.isConnected || frame.current.matches(':focus-within')) return;
      forgetFocus(name);
      onFocus(false);
    });
  }

  return (
    <article
      {...attributes}
      class="stack comment"
      ref={frame}
      tabIndex={-1}
      data-home={isHome || undefined}
      onFocusIn={(event) => {
        rememberFocus(name, event.target as Element);
        onFocus(true);
        onEnter?.(event);
      }}
      onFocusOut={leave}
      onKeyDown={onKeyDown}
    >
      {isLost && (
        <p class="muted small">
          <Icon name="history" /> {lossOf(target)}
        </p>
      )}
      {children}
    </article>
  );
}

function lossOf({ box, element, lines }: Target): string {
  if (lines) return 'These lines are no longer there.';
  if (box !== undefined) return 'This box is no longer in the drawing.';
  return element === undefined ? 'These words are no longer there.' : 'This element is no longer on the screen.';
}
