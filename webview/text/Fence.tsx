import { Fold } from '../ui/Fold.tsx';
import { Chrome } from './Block.tsx';
import { CodeBlock } from './CodeBlock.tsx';
import { MermaidFence } from './mermaid/MermaidFence.tsx';

/** A fenced block. `info` is what follows its opening fence, and `was` an earlier version of its code. */
export function Fence({ code, info, was }: { code: string; info: string; was?: string }) {
  const [language] = info.trim().toLowerCase().split(/\s/);
  if (language !== 'mermaid' || (was && !code)) return <CodeBlock code={code} language={language} was={was} />;
  return (
    <>
      <MermaidFence code={code} />
      {was !== undefined && (
        <Chrome>
          <Fold open label="What changed in the diagram">
            <CodeBlock code={code} was={was} />
          </Fold>
        </Chrome>
      )}
    </>
  );
}
