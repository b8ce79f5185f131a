import type { ComponentChildren } from 'preact';
import type { Tone } from '../../core/schema/types.ts';
import { Icon, TONE_ICONS } from './Icon.tsx';

export function Facts({ children }: { children: ComponentChildren }) {
  return <dl class="facts">{children}</dl>;
}

interface FactProps {
  name: string;
  tone?: Tone;
  pointer?: string;
  children: ComponentChildren;
}

/** Renders nothing if it has no value. */
export function Fact({ name, tone, pointer, children }: FactProps) {
  if (!children) return null;
  const isMarked = tone && tone !== 'neutral';
  return (
    <div data-tone={tone} data-pointer={pointer}>
      <dt>
        {name}
        {isMarked && <Icon name={TONE_ICONS[tone]} />}
      </dt>
      <dd class="lines">{children}</dd>
    </div>
  );
}
