import { useEffect, useState } from 'preact/hooks';

const OUTCOME_SHOWN_MS = 2500;

/** A way to copy text, and for a moment afterwards the words for how it went. */
export function useCopy() {
  const [outcome, setOutcome] = useState<{ isCopied: boolean }>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return {
    isCopied: !!outcome?.isCopied,
    status: outcome && (outcome.isCopied ? 'Copied' : 'The browser refused to copy'),
    copy: async (text: string) => setOutcome({ isCopied: await copy(text) }),
  };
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
