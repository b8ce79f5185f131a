import { useState } from 'preact/hooks';
import type { Sent } from '../../core/messages.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';

/** Without `hasPrompt`, the page around it says how to tell the agent. */
export function SentNotice({ sent, hasPrompt }: { sent: Sent; hasPrompt: boolean }) {
  const { name, path, holdUps = [], isTaken } = sent;
  const { host } = usePage();
  const [isCopied, setCopied] = useState(false);
  const command = useForm((state) => (isTaken ? 'answered' : state.command));
  if (command === 'waiting' && holdUps.length > 0) {
    return (
      <Notice tone="caution" role="alert">
        <p>Your answers are in {name}, but the agent gets them only once this is mended:</p>
        {holdUps.map((holdUp, index) => (
          <p key={index}>{holdUp}</p>
        ))}
      </Notice>
    );
  }
  if (command === 'answered' || command === 'waiting' || (!hasPrompt && host.can.writeFeedback)) {
    return (
      <Notice tone="positive" role="status">
        <p>
          Sent. Your answers are in {name}.
          {command === 'answered' && ' The agent has them, so you can close this page.'}
        </p>
      </Notice>
    );
  }
  if (!host.can.writeFeedback) {
    return (
      <Notice tone="positive" role="status">
        <p>Your browser is saving {name}. Send that file to whoever asked for this review.</p>
      </Notice>
    );
  }
  const prompt = `I have answered your review. Read my feedback in ${JSON.stringify(path)}, gaps first, and carry every open point into the next round.`;
  return (
    <Notice tone="positive" role="status">
      <p>Your answers are in {name}. To tell the agent:</p>
      <pre>{prompt}</pre>
      <div>
        <button
          type="button"
          class="button"
          onClick={() => navigator.clipboard.writeText(prompt).then(() => setCopied(true))}
        >
          <Icon name={isCopied ? 'check' : 'copy'} />
          {isCopied ? 'Copied' : 'Copy prompt'}
        </button>
      </div>
    </Notice>
  );
}
