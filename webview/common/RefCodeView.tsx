import { useEffect, useState } from 'preact/hooks';
import type { RefCode } from '../../core/features/view/code-excerpt.ts';
import { usePage } from '../state/page.ts';
import { CodeBlock } from '../text/CodeBlock.tsx';
import { languageOfPath } from '../text/languages.ts';
import { Notice } from '../ui/Notice.tsx';

/** The code under a ref. It is read each time that it is unfolded. */
export function RefCodeView({ text }: { text: string }) {
  const { host, uri } = usePage();
  const [found, setFound] = useState<RefCode>();
  useEffect(() => {
    host.readCode?.(uri, text).then(setFound);
  }, [host, uri, text]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a double click here selects a word, and opens no source
    <div class="stack ref-code" data-chrome onDblClick={(event) => event.stopPropagation()}>
      {!found && <p class="muted">Reading the file…</p>}
      {found && 'reason' in found && (
        <Notice tone="caution" role="status">
          {found.reason}
        </Notice>
      )}
      {found && 'code' in found && (
        <>
          <CodeBlock
            code={found.code}
            language={languageOfPath(found.path)}
            firstLine={found.firstLine}
            marked={found.marked}
          />
          {found.note && <p class="muted small">{found.note}</p>}
        </>
      )}
    </div>
  );
}
