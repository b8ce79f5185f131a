import { Failure } from '../../core/base/failure.ts';
import type { Failed, ServedCalls } from '../../core/messages.ts';

/** Names this tab to the server, which need not tell it of its own changes. */
export const TAB = crypto.randomUUID();

/** The command did not answer, which says nothing of whether it did what was asked. */
export class Unreachable extends Error {}

/** Throws the service's `Failure`, or `Unreachable`. */
export async function call<Name extends keyof ServedCalls>(name: Name, params: ServedCalls[Name][0]) {
  const [status, text] = await fetch(`${name}?tab=${TAB}`, { method: 'POST', body: JSON.stringify(params) })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(new Unreachable()));
  // Another review is served on this port now.
  if (status === 403) throw new Unreachable();
  if (status !== 200) throw new Failure('request', text);
  const reply: ServedCalls[Name][1] | Failed = JSON.parse(text);
  if ('failure' in reply) throw new Failure(reply.failure.kind, reply.failure.reasons);
  return reply;
}
