import { ToolButton } from '../ui/ToolButton.tsx';
import { useCopy } from '../ui/use-copy.ts';

export function CopyButton({ text }: { text: string }) {
  const { isCopied, status, copy } = useCopy();
  return (
    <div class="code-copy" data-chrome>
      <span aria-live="polite">{status}</span>
      <ToolButton iconOnly icon={isCopied ? 'check' : 'copy'} label="Copy the code" onClick={() => copy(text)} />
    </div>
  );
}
