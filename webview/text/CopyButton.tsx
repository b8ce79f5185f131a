import { useEffect, useState } from 'preact/hooks';
import { ToolButton } from '../ui/ToolButton.tsx';

const OUTCOME_SHOWN_MS = 2500;

export function CopyButton({ text }: { text: string }) {
  const [outcome, setOutcome] = useState<{ isCopied: boolean }>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <div class="code-copy" data-chrome>
      <span aria-live="polite">{outcome && (outcome.isCopied ? 'Copied' : 'The browser refused to copy')}</span>
      <ToolButton
        iconOnly
        icon={outcome?.isCopied ? 'check' : 'copy'}
        label="Copy the code"
        onClick={async () => setOutcome({ isCopied: await copy(text) })}
      />
    </div>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The older way, for a page that has no `navigator.clipboard`, as when it is served over plain HTTP. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}
