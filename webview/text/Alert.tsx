import type { ComponentChildren } from 'preact';
import { Icon } from '../ui/Icon.tsx';

const ALERTS = {
  note: { title: 'Note', tone: 'neutral', icon: 'info' },
  tip: { title: 'Tip', tone: 'positive', icon: 'lightbulb' },
  important: { title: 'Important', tone: 'highlight', icon: 'bell' },
  warning: { title: 'Warning', tone: 'caution', icon: 'warning' },
  caution: { title: 'Caution', tone: 'negative', icon: 'error' },
} as const;

export type AlertKind = keyof typeof ALERTS;

/** A quote that begins with `[!NOTE]` or the like. */
export function Alert({ kind, children }: { kind: AlertKind; children: ComponentChildren }) {
  const { title, tone, icon } = ALERTS[kind];
  return (
    <div class="alert" role="note" aria-label={title} data-tone={tone}>
      <p class="alert-title" data-chrome>
        <Icon name={icon} />
        {title}
      </p>
      {children}
    </div>
  );
}
