import type { RefCode } from '../core/features/view/code-excerpt.ts';
import type { CodeReply, FromPage } from '../core/messages.ts';

/** `readCode` for a host that reaches the service by messages. Each reply finds its request by number. */
export class CodeRequests {
  private readonly waiting = new Map<number, (code: RefCode) => void>();
  private sent = 0;

  constructor(private readonly post: (message: FromPage) => void) {}

  read(uri: string, ref: string): Promise<RefCode> {
    const request = ++this.sent;
    return new Promise((resolve) => {
      this.waiting.set(request, resolve);
      this.post({ type: 'readCode', uri, ref, request });
    });
  }

  receive({ request, code }: CodeReply): void {
    this.waiting.get(request)?.(code);
    this.waiting.delete(request);
  }
}
