import { CodeBlock } from './CodeBlock.tsx';
import { MermaidFence } from './mermaid/MermaidFence.tsx';

/** A fenced block. `info` is what follows its opening fence. */
export function Fence({ code, info }: { code: string; info: string }) {
  const [language] = info.trim().toLowerCase().split(/\s/);
  if (language === 'mermaid') return <MermaidFence code={code} />;
  return <CodeBlock code={code} language={language} />;
}
