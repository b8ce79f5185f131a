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
import { FullPanel } from './FullPanel.tsx';
import { Legend } from './Legend.tsx';
import type { ViewMemory } from './saved-view.ts';
import { TokenChart } from './TokenChart.tsx';
import type { Overlay } from './target.ts';

export type { DiagramTarget } from './target.ts';

export interface DiagramViewProps extends Overlay {
  diagram: Diagram;
  /** A low strip around the selected box, without legend, token chart or example rows. */
  compact?: boolean;
  memory?: ViewMemory;
}

export function DiagramView({ diagram, compact, memory, ...overlay }: DiagramViewProps) {
  const whyNot = whyNotDrawn(diagram);
  const loose = edgesOf(diagram).length - linksOf(diagram).length;
  const legend = <Legend diagram={diagram} overlay={overlay} />;
  return (
    <div class="stack diagram" data-compact={compact || undefined}>
      {whyNot ? (
        <Notice tone="caution">{whyNot}</Notice>
      ) : (
        <FullPanel key={diagram.id} label={diagram.title || 'Diagram'}>
          {(framing) =>
            framing.isFull ? (
              <Canvas diagram={diagram} overlay={leaving(overlay, framing.close)} framing={framing}>
                {legend}
              </Canvas>
            ) : (
              <Canvas diagram={diagram} overlay={overlay} framing={framing} compact={compact} memory={memory}>
                {!compact && legend}
              </Canvas>
            )
          }
        </FullPanel>
      )}
      {!whyNot && loose > 0 && <p class="muted small">Not drawn: {count(loose, 'arrow')} without a box at each end.</p>}
      {!compact && 'tokenUsage' in diagram && diagram.tokenUsage && <TokenChart usage={diagram.tokenUsage} />}
      {!compact && diagram.kind === 'database' && <ExampleRows diagram={diagram} overlay={overlay} />}
    </div>
  );
}

/** What a press on a box leads to is on the page, so the full view closes first. */
function leaving(overlay: Overlay, close: () => void): Overlay {
  const afterClosing = <Value,>(action?: (value: Value) => void) =>
    action &&
    ((value: Value) => {
      close();
      action(value);
    });
  return { ...overlay, onSelect: afterClosing(overlay.onSelect), onOpen: afterClosing(overlay.onOpen) };
}
