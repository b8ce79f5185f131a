import type { ComponentChildren } from 'preact';
import type { Tone } from '../../core/schema/types.ts';
import { Icon, type IconName, TONE_ICONS } from './Icon.tsx';

interface BadgeProps {
  tone?: Tone | 'highlight';
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone, icon, children }: BadgeProps) {
  const shape = icon ?? (tone && tone !== 'highlight' ? TONE_ICONS[tone] : undefined);
  return (
    <span class="badge" data-tone={tone}>
      {shape && <Icon name={shape} />}
      {children}
    </span>
  );
}
