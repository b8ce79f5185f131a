import { useForm, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

const ABANDONED =
  'The command that waited for your answers has stopped. What you typed is kept, and you can still send it.';
const WITHDRAWN =
  'You answered in the terminal, so the agent no longer waits for this page. What you typed here is kept, but has not reached it.';

/** That the command which waited for the answers has ended. Finish tells of the page's own sending. */
export function CommandNotice() {
  const { form } = usePage();
  const { command, isAbandoned, isWithdrawn, isSent } = useForm(({ command, isAbandoned, isWithdrawn, outcome }) => ({
    command,
    isAbandoned,
    isWithdrawn,
    isSent: typeof outcome === 'object' && 'sent' in outcome,
  }));
  if (isAbandoned && !isSent) {
    return (
      <Notice tone="neutral" role="status">
        <p>
          {isWithdrawn ? WITHDRAWN : ABANDONED}{' '}
          <button type="button" class="link" onClick={() => form.set({ isAbandoned: false })}>
            Dismiss
          </button>
        </p>
      </Notice>
    );
  }
  if (command === 'withdrawn') {
    return (
      <Notice tone="neutral" role="status">
        <p>{WITHDRAWN}</p>
      </Notice>
    );
  }
  if (command === 'stopped') {
    return (
      <Notice tone="caution" role="alert">
        <p>
          The command that showed this review has stopped. What you typed is kept, and you can go on. To send, run it
          again or ask the agent to: this page then carries on by itself.
        </p>
      </Notice>
    );
  }
  if (command !== 'answered' || isSent) return null;
  return (
    <Notice tone="neutral" role="status">
      <p>This review is answered, and the command has ended. Nothing more can be sent from this page.</p>
    </Notice>
  );
}
