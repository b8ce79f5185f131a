import { useForm } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

/** In a served page: that the command behind it has ended. Finish tells of the page's own sending. */
export function CommandNotice() {
  const { command, isSent } = useForm(({ command, outcome }) => ({
    command,
    isSent: typeof outcome === 'object' && 'sent' in outcome,
  }));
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
