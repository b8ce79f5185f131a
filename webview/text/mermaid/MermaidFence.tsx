import './mermaid.css';
import type { RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Framing, FullPanel } from '../../diagram/FullPanel.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { BoxComments, type DrawnBox } from '../box-comments.ts';
import { CodeBlock } from '../CodeBlock.tsx';
import { DrawingFrame } from './DrawingFrame.tsx';
import type { Drawing } from './draw.ts';
import { useDrawing } from './use-drawing.ts';

/** Smaller changes of width keep the layout: the page's scroll bar comes and goes. */
const LEAST_RESIZE = 60;

/** A fence of Mermaid as its drawing, or as its source with the reason why there is none. */
export function MermaidFence({ code }: { code: string }) {
  const root = useRef<HTMLDivElement>(null);
  const result = useDrawing(code, useWidth(root));
  const hasFailed = result && 'reason' in result;
  return (
    <div class="stack mermaid-fence" ref={root}>
      <div data-chrome>
        {!result && <p class="panel muted drawing-wait">Drawing the diagram…</p>}
        {result && 'drawing' in result && <Drawn drawing={result.drawing} root={root} />}
        {hasFailed && (
          <Notice tone="caution">
            <p dir="ltr">This diagram cannot be drawn. {result.reason}</p>
          </Notice>
        )}
      </div>
      {hasFailed && <CodeBlock code={code} firstLine={1} />}
    </div>
  );
}

/** It is 0 until the element is shown. */
function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const now = element.current?.offsetWidth ?? 0;
      setWidth((before) => (now > 0 && Math.abs(now - before) >= LEAST_RESIZE ? now : before));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

function Drawn({ drawing, root }: { drawing: Drawing; root: RefObject<HTMLElement | null> }) {
  const comments = useContext(BoxComments);

  function boxesFor({ close }: Framing) {
    function choose(box: DrawnBox) {
      close();
      const block = root.current?.closest('[data-block]');
      if (block) comments?.comment(box, block);
    }
    return comments && { marked: comments.marked, choose };
  }

  return (
    <FullPanel label="Mermaid diagram">
      {(framing) => (
        <DrawingFrame drawing={drawing} boxes={boxesFor(framing)}>
          {framing.toggle}
        </DrawingFrame>
      )}
    </FullPanel>
  );
}
