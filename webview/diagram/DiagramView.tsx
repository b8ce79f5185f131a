import './diagram.css';
import './picture.css';
import { count } from '../../core/base/text/words.ts';
import { edgesOf } from '../../core/meaning/diagrams/targets.ts';
import { whyNotDrawn } from '../../core/meaning/layout/layout.ts';
import { linksOf } from '../../core/meaning/layout/parts.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { Notice } from '../ui/Notice.tsx';
import { Canvas } from './Canvas.tsx';
import { ExampleRows } from './ExampleRows.tsx';
import { Legend } from './Legend.tsx';
import { TokenChart } from './TokenChart.tsx';
import type { Overlay } from './target.ts';

export type { DiagramTarget } from './target.ts';

export interface DiagramViewProps extends Overlay {
  diagram: Diagram;
  /** A low strip around the selected box, without legend, token chart or example rows. */
  compact?: boolean;
  /** Names the review. With it, each diagram keeps its zoom and place while it is off the page. */
  viewKey?: string;
}

export function DiagramView({ diagram, compact, viewKey, ...overlay }: DiagramViewProps) {
  const whyNot = whyNotDrawn(diagram);
  const loose = edgesOf(diagram).length - linksOf(diagram).length;
  const key = JSON.stringify([viewKey, diagram.id]);
  return (
    <div class="stack diagram" data-compact={compact || undefined}>
      {whyNot ? (
        <Notice tone="caution">{whyNot}</Notice>
      ) : (
        <Canvas
          key={key}
          diagram={diagram}
          overlay={overlay}
          compact={compact}
          viewKey={viewKey && !compact ? key : undefined}
        >
          {!compact && <Legend diagram={diagram} overlay={overlay} />}
        </Canvas>
      )}
      {!whyNot && loose > 0 && <p class="muted small">Not drawn: {count(loose, 'arrow')} without a box at each end.</p>}
      {!compact && 'tokenUsage' in diagram && diagram.tokenUsage && <TokenChart usage={diagram.tokenUsage} />}
      {!compact && diagram.kind === 'database' && <ExampleRows diagram={diagram} overlay={overlay} />}
    </div>
  );
}
