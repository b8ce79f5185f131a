import { BrokenNotice } from '../common/Faults.tsx';
import { useForm, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';
import { CommandNotice } from './CommandNotice.tsx';

/** Short-lived notices float over the page, so that they do not shift its content. */
export function Toasts() {
  const { host, uri, view, form } = usePage();
  const { undo, keepFailure } = useForm(({ undo, keepFailure }) => ({ undo, keepFailure }));
  return (
    <aside class="toasts stack" aria-label="Notices">
      {!view.review && <BrokenNotice isOld host={host} uri={uri} view={view} />}
      <CommandNotice />
      {keepFailure && (
        <Notice tone="negative" role="alert">
          <p>
            Your answers cannot be stored: {keepFailure} They last only while this page is open, so{' '}
            {host.can.writeFeedback ? 'send' : 'download'} them before you close it.
          </p>
        </Notice>
      )}
      {undo && (
        <Notice tone="neutral" role="status">
          <div class="row">
            {undo.notice}
            <span class="row">
              <button type="button" class="link" onClick={() => form.undo()}>
                Undo
              </button>
              <button type="button" class="link" onClick={() => form.set({ undo: undefined })}>
                Dismiss
              </button>
            </span>
          </div>
        </Notice>
      )}
    </aside>
  );
}
