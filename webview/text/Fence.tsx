import { CodeBlock } from './CodeBlock.tsx';

/** A fenced block. `info` is what follows its opening fence. */
export function Fence({ code, info }: { code: string; info: string }) {
  const [language] = info.trim().toLowerCase().split(/\s/);
  return <CodeBlock code={code} language={language} />;
}
