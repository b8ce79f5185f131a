import { indexBy } from '../../core/base/collections.ts';
import { edgesOf, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { Icon } from '../ui/Icon.tsx';
import { ARROWS, ArrowLine, kindOf } from './ArrowView.tsx';
import { type Indicator, statusIndicators } from './Indicators.tsx';
import type { Overlay } from './target.ts';

const SAMPLE = [
  { x: 0, y: 6 },
  { x: 30, y: 6 },
];

/** The indicators and the special arrows that this diagram has. */
export function Legend({ diagram, overlay }: { diagram: Diagram; overlay: Overlay }) {
  const statuses = nodesOf(diagram).flatMap((node) => statusIndicators(overlay, node));
  const keys: Indicator[] = diagram.kind === 'database' ? [{ icon: 'key', label: 'Key', tone: 'caution' }] : [];
  const indicators = indexBy([...keys, ...statuses], ({ label, icon }) => `${icon} ${label}`);
  const kinds = [...new Set(edgesOf(diagram).map((edge) => kindOf(diagram, edge)))].filter(
    (kind) => kind !== 'sequence',
  );
  const isAgent = diagram.kind === 'flowchart' && diagram.agent;
  if (!isAgent && indicators.size + kinds.length === 0) return null;
  return (
    <ul class="row legend" aria-label="Legend">
      {isAgent && <li class="badge">Agent flow</li>}
      {[...indicators].map(([key, { icon, label, tone }]) => (
        <li key={key} data-tone={tone ?? 'none'}>
          <Icon name={icon} />
          {label}
        </li>
      ))}
      {kinds.map((kind) => (
        <li key={kind}>
          <svg width="30" height="12" aria-hidden="true">
            <ArrowLine kind={kind} points={SAMPLE} />
          </svg>
          {ARROWS[kind].meaning}
        </li>
      ))}
    </ul>
  );
}
