import { Icon } from './Icon.tsx';
import type { IconName } from './icons.ts';

interface ToolProps {
  icon: IconName;
  label: string;
  /** With `bare` only the icon shows, and the label is its name and tooltip. */
  bare?: boolean;
  /** Shows only its icon where the pane is narrow. */
  shrinks?: boolean;
  hint?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A quiet button. It is never truly disabled, so that the focus stays on it. */
export function Tool({ icon, label, bare, shrinks, hint, pressed, disabled, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={hint ?? (bare ? label : undefined)}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      <span class={bare ? 'unseen' : shrinks ? 'wide-only' : undefined}>{label}</span>
    </button>
  );
}
