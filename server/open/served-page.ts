import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Failure, LIMITS, linkedPageHtml } from '../../core/index.ts';
import type { CommandState } from '../../core/messages.ts';
import { forgetAddress, lastAddress, rememberAddress } from './last-address.ts';
import { answerCall } from './page-calls.ts';
import type { PageServer } from './page-server.ts';
import type { Project } from './project.ts';
import { waitUntil } from './wait-until.ts';

/** For a tab to store its last changes before the server goes. */
const TIME_TO_LEAVE = 2000;

export type Ending = Exclude<CommandState, 'waiting'>;

export interface ServedPage {
  server: PageServer;
  /** Whether it has the address of an earlier run, so that a tab may come back by itself. */
  isResumed: boolean;
}

/** Serves a review on `port`, or else where it was last served, or else on any free port. */
export async function servePage(project: Project, review: string, port?: number): Promise<ServedPage> {
  const last = lastAddress(review);
  if (last && (port ?? last.port) === last.port) {
    const server = await listen(project, review, last.port, last.token).catch(() => undefined);
    if (server) return { server, isResumed: true };
  }
  const token = randomBytes(24).toString('base64url');
  const server = await listen(project, review, port ?? 0, token).catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'it is in use. Name another, or leave out --port' : cause.message;
    throw new Failure('request', `Cannot serve the page on ${port ? `port ${port}` : 'any port'}: ${why}.`);
  });
  rememberAddress(review, { port: server.port, token });
  return { server, isResumed: false };
}

async function listen(project: Project, review: string, port: number, token: string): Promise<PageServer> {
  // A bundle of its own, so that no other command pays for it.
  const bundle: typeof import('./page-server.ts') = require(join(__dirname, 'page-server.js'));
  const server: PageServer = new bundle.PageServer({
    token,
    longestCall: LIMITS.fileBytes,
    html: () => linkedPageHtml({ bundle: 'served', nonce: randomBytes(16).toString('base64'), addressOf: String }),
    answer(name, params, tab) {
      const reply = answerCall(project, review, name, params);
      if (reply && name === 'keepDraft') server.announce('draft', tab);
      return reply;
    },
  });
  await server.listen(port);
  return server;
}

export async function closePage(server: PageServer, review: string, why: Ending): Promise<void> {
  if (why !== 'stopped') forgetAddress(review);
  server.announce(why);
  await waitUntil(() => !server.hasTabs, TIME_TO_LEAVE);
  server.close();
}
