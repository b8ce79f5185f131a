import { byId } from '../../core/base/collections.ts';
import type { Claim as Claimed, Flow, Part } from '../../core/schema/types.ts';
import { Ref } from '../common/Ref.tsx';
import { Badge } from '../ui/Badge.tsx';

const STATUSES = {
  exists: { label: 'Exists', icon: 'check', tone: undefined },
  proposed: { label: 'Proposed', icon: 'edit', tone: 'neutral' },
  suggested: { label: 'Suggested', icon: 'lightbulb', tone: 'highlight' },
} as const;

const BASES = {
  code: 'From the code',
  prd: 'From the requirements',
  docs: 'From the docs',
  conversation: 'From a conversation',
  assumption: 'Assumed',
};

export function Status({ status }: { status: NonNullable<Claimed['status']> }) {
  const { label, icon, tone } = STATUSES[status];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

/** Whether a step or part exists or is only proposed, and the agent's basis for saying so. */
export function Claim({ status, basis }: Claimed) {
  if (!status && !basis) return null;
  return (
    <div class="claim small">
      {status && <Status status={status} />}{' '}
      {basis && (
        <span class="muted">
          {BASES[basis.kind]}
          {(basis.ref || basis.note) && ': '}
          {basis.ref ? <Ref text={basis.ref}> {basis.note}</Ref> : basis.note}
        </span>
      )}
    </div>
  );
}

/** A part and those that hold it, outermost first. */
export function partTrail(flow: Flow | undefined, id: string | undefined): Part[] {
  const parts = byId(flow?.parts);
  const trail: Part[] = [];
  for (let part = parts.get(id ?? ''); part && !trail.includes(part); part = parts.get(part.parent ?? '')) {
    trail.unshift(part);
  }
  return trail;
}

export function partName(flow: Flow | undefined, id: string | undefined): string {
  return partTrail(flow, id)
    .map(({ title }) => title)
    .join(' › ');
}
