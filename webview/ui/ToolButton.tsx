import { Icon, type IconName } from './Icon.tsx';

interface ToolButtonProps {
  icon: IconName;
  label: string;
  /** Hides the label, which remains the button's accessible name and tooltip. */
  iconOnly?: boolean;
  /** Shows only its icon where the pane is narrow. */
  shrinks?: boolean;
  hint?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A borderless button with an icon. It uses `aria-disabled`, so that it keeps the focus when disabled. */
export function ToolButton({ icon, label, iconOnly, shrinks, hint, pressed, disabled, onClick }: ToolButtonProps) {
  return (
    <button
      type="button"
      class="tool"
      title={hint ?? (iconOnly ? label : undefined)}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      <span class={iconOnly ? 'unseen' : shrinks ? 'wide-only' : undefined}>{label}</span>
    </button>
  );
}
