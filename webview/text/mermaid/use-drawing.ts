import { useEffect, useState } from 'preact/hooks';
import { usePage } from '../../state/page.ts';
import { type Drawing, draw } from './draw.ts';
import { useMermaidTheme } from './theme.ts';

type Result = { drawing: Drawing } | { reason: string };

const MOST_REMEMBERED = 100;
/** By source. A drawing that comes back to the page has its height at once, so the reader's place holds. */
const remembered = new Map<string, Result>();

/** Nothing is drawn while `width` is 0. The last result stays until the next is ready. */
export function useDrawing(code: string, width: number): Result | undefined {
  const { host } = usePage();
  const theme = useMermaidTheme();
  const [result, setResult] = useState(remembered.get(code));

  useEffect(() => {
    if (width === 0) return;
    let isWanted = true;
    host
      .loadMermaid()
      .then(async (mermaid) => ({ drawing: await draw(mermaid, code, theme, width) }))
      .catch((thrown) => ({ reason: reasonOf(thrown) }))
      .then((next) => {
        if (!isWanted) return;
        if (remembered.size >= MOST_REMEMBERED) remembered.clear();
        remembered.set(code, next);
        setResult(next);
      });
    return () => {
      isWanted = false;
    };
  }, [host, code, theme, width]);
  return result;
}

function reasonOf(thrown: Error & { code?: string; shortMessage?: string; line?: number }): string {
  if (thrown.code === 'UNSUPPORTED_DIAGRAM') {
    return 'It does not start with a kind of diagram that Mermaid knows, such as "flowchart" or "sequenceDiagram".';
  }
  const message = thrown.shortMessage ?? thrown.message;
  return thrown.code === 'SYNTAX' && thrown.line ? `Line ${thrown.line}: ${message}` : message;
}
