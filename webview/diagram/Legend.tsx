import { indexBy } from '../../core/base/collections.ts';
import { edgesOf, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { Icon } from '../ui/Icon.tsx';
import { ARROWS, ArrowLine, kindOf } from './ArrowView.tsx';
import { type Sign, standingSigns } from './Signs.tsx';
import type { Overlay } from './target.ts';

const SAMPLE = [
  { x: 0, y: 6 },
  { x: 30, y: 6 },
];

/** The signs and the special arrows that this diagram has. */
export function Legend({ diagram, overlay }: { diagram: Diagram; overlay: Overlay }) {
  const standing = nodesOf(diagram).flatMap((node) => standingSigns(overlay, node));
  const keys: Sign[] = diagram.kind === 'database' ? [{ icon: 'key', label: 'Key', tone: 'caution' }] : [];
  const signs = indexBy([...keys, ...standing], ({ label, icon }) => `${icon} ${label}`);
  const kinds = [...new Set(edgesOf(diagram).map((edge) => kindOf(diagram, edge)))].filter(
    (kind) => kind !== 'sequence',
  );
  const isAgent = diagram.kind === 'flowchart' && diagram.agent;
  if (!isAgent && signs.size + kinds.length === 0) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {isAgent && <li class="badge">Agent flow</li>}
      {[...signs].map(([key, { icon, label, tone }]) => (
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
