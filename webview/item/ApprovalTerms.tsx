import { parseDateTime } from '../../core/base/text/time.ts';
import { hasExpired } from '../../core/meaning/answers/approvals.ts';
import type { Approval } from '../../core/schema/types.ts';
import { Badge } from '../ui/Badge.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { duration, localTime, useNow } from '../ui/time.ts';

const RISKS = {
  low: { label: 'Low risk', tone: 'neutral', icon: 'info' },
  medium: { label: 'Medium risk', tone: 'caution', icon: 'warning' },
  high: { label: 'High risk', tone: 'negative', icon: 'error' },
} as const;

export function ApprovalTerms({ approval, pointer }: { approval: Approval; pointer: string }) {
  const { action, scope, risk, preview, expiresAt } = approval;
  const now = useNow();
  const { label, tone, icon } = RISKS[risk];
  return (
    <div class="stack" data-pointer={pointer}>
      <Facts>
        <Fact name="Action">
          <strong>{action}</strong>
        </Fact>
        <Fact name="Scope">{scope}</Fact>
        <Fact name="Risk">
          <Badge tone={tone} icon={icon}>
            {label}
          </Badge>
        </Fact>
        <Fact name="Time left">
          {hasExpired(approval, now) ? (
            <Badge tone="negative">Expired</Badge>
          ) : (
            duration((parseDateTime(expiresAt) ?? now) - now)
          )}{' '}
          <span class="muted">({localTime(expiresAt)})</span>
        </Fact>
      </Facts>
      {preview && (
        <figure class="stack" data-pointer={`${pointer}/preview`}>
          <figcaption class="muted small">Exactly what would be done</figcaption>
          <pre class="exact">{preview}</pre>
        </figure>
      )}
    </div>
  );
}
