import { useForm, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

/** That the command which waited for the answers has ended. Finish tells of the page's own sending. */
export function CommandNotice() {
  const { form } = usePage();
  const { command, isAbandoned, isSent } = useForm(({ command, isAbandoned, outcome }) => ({
    command,
    isAbandoned,
    isSent: typeof outcome === 'object' && 'sent' in outcome,
  }));
  if (isAbandoned && !isSent) {
    return (
      <Notice tone="neutral" role="status">
        <p>
          The command that waited for your answers has stopped. What you typed is kept, and you can still send it.{' '}
          <button type="button" class="link" onClick={() => form.set({ isAbandoned: false })}>
            Dismiss
          </button>
        </p>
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
