// The blocks that show a status or a message.
import type { BlockOf, Tone } from '../../../core/schema/types.ts';
import { Icon, TONE_ICONS } from '../../ui/Icon.tsx';
import { clampPercent } from '../values.ts';
import { Actions } from './content.tsx';
import './status.css';

/** In an app, neutral news is information rather than an open question. */
function ToneSign({ tone }: { tone: Tone }) {
  return (
    <span class="mock-tone" role="img" aria-label={tone}>
      <Icon name={tone === 'neutral' ? 'info' : TONE_ICONS[tone]} />
    </span>
  );
}

export function Chip({ text, tone }: BlockOf<'chip'>) {
  return (
    <div class="mock-chip" data-tone={tone ?? 'none'}>
      {tone && <ToneSign tone={tone} />}
      <span>{text}</span>
    </div>
  );
}

export function Banner({ tone, text, because, canNow }: BlockOf<'banner'>) {
  return (
    <div class="mock-banner" data-tone={tone}>
      <ToneSign tone={tone} />
      <div class="mock-lines">
        <b>{text}</b>
        {because && <div class="mock-text">{because}</div>}
        {canNow && (
          <div class="mock-can-now">
            <Icon name="arrowRight" />
            <span class="mock-text">{canNow}</span>
          </div>
        )}
      </div>
    </div>
  );
}

export function EmptyState({ text, action }: BlockOf<'empty-state'>) {
  return (
    <div class="mock-empty">
      <Icon name="packageIcon" />
      <div class="mock-text">{text}</div>
      {action && <Actions actions={[action]} />}
    </div>
  );
}

export function Progress({ label, value }: BlockOf<'progress'>) {
  const isKnown = value !== undefined;
  return (
    <div class="mock-field">
      <div class="mock-ends mock-label">
        <span>{label}</span>
        {isKnown && <span>{value}%</span>}
      </div>
      {isKnown ? (
        <div class="mock-track">
          <span style={{ width: `${clampPercent(value)}%` }} />
        </div>
      ) : (
        <div class="mock-track mock-endless" role="img" aria-label="Under way" />
      )}
    </div>
  );
}

export function Unreadable() {
  return (
    <div class="mock-unreadable">
      <Icon name="warning" />
      This block cannot be read
    </div>
  );
}
