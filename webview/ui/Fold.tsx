import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from './Icon.tsx';

interface FoldProps {
  label: ComponentChildren;
  /** Opens it when this turns true. Closing is left to the reviewer. */
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ label, open = false, children }: FoldProps) {
  const [state, setState] = useState({ asked: open, isOpen: open });
  if (state.asked !== open) setState({ asked: open, isOpen: state.isOpen || open });
  return (
    <details
      class="fold"
      open={state.isOpen}
      onToggle={({ currentTarget }) => setState({ asked: open, isOpen: currentTarget.open })}
    >
      <summary data-chrome>
        <Icon name="chevronRight" />
        {label}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
