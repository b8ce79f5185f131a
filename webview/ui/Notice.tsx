import type { ComponentChildren } from 'preact';
import type { Tone } from '../../core/schema/types.ts';
import { Icon, type IconName, TONE_ICONS } from './Icon.tsx';

interface NoticeProps {
  tone: Tone;
  icon?: IconName;
  /** For what happens as a result of the reviewer's own action. */
  role?: 'alert' | 'status';
  children: ComponentChildren;
}

export function Notice({ tone, icon, role, children }: NoticeProps) {
  return (
    <div class="notice" data-tone={tone} role={role}>
      <Icon name={icon ?? (tone === 'neutral' ? 'info' : TONE_ICONS[tone])} />
      <div class="stack">{children}</div>
    </div>
  );
}
