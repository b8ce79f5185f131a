// HTTP on the loopback address, for one page. This is a bundle of its own, and knows nothing of reviews.

import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { ServedEvent } from '../../core/messages.ts';

export interface Site {
  /** The first step of every path. */
  token: string;
  html(): string;
  /** The reply to a call from a tab, or undefined if the page makes no such call. */
  answer(name: string, params: unknown, tab: string): object | undefined;
  longestCall: number;
}

const LOOPBACK = '127.0.0.1';
const BUILT_FILES = new Map([
  ['served.js', 'text/javascript'],
  ['served.css', 'text/css'],
  ['mermaid.js', 'text/javascript'],
]);
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
/** How soon a tab tries again after it has lost the server, in milliseconds. */
const RETRY = 500;

export class PageServer {
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((cause) => reply(response, 500, String(cause)));
  });
  /** The open streams of events, each with its tab. */
  private readonly streams = new Map<ServerResponse, string>();
  port = 0;

  constructor(private readonly site: Site) {}

  get address(): string {
    return `http://${LOOPBACK}:${this.port}/${this.site.token}/`;
  }

  get hasTabs(): boolean {
    return this.streams.size > 0;
  }

  /** Port 0 is any that is free. Rejects with the system's error. */
  async listen(port: number): Promise<void> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  announce(event: ServedEvent, exceptTo?: string): void {
    for (const [stream, tab] of this.streams) if (tab !== exceptTo) stream.write(`data: ${event}\n\n`);
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host, origin } = new URL(this.address);
    // Another site can give its own name this address, or post to it from afar.
    if (request.headers.host !== host || (request.headers.origin ?? origin) !== origin) {
      return reply(response, 403, 'This page answers only at the address that the command printed.');
    }
    const [, token = '', name, tab = ''] = /^\/([^/?]*)(?:\/([^?]*))?(?:\?tab=(.*))?/.exec(request.url ?? '') ?? [];
    if (!isSame(token, this.site.token)) {
      return reply(response, 403, 'This is not the address of a review. Use the one that the command printed.');
    }
    if (name === undefined) return void response.writeHead(308, { ...HEADERS, Location: this.address }).end();
    if (request.method === 'POST') return this.call(name, tab, request, response);
    if (request.method !== 'GET') return reply(response, 405, 'Only GET and POST are served.');
    if (name === '') return reply(response, 200, this.site.html(), 'text/html');
    if (name === 'events') return this.stream(tab, response);
    const type = BUILT_FILES.get(name);
    if (type) return reply(response, 200, await readFile(join(__dirname, name)), type);
    reply(response, 404, 'There is nothing at this address.');
  }

  private stream(tab: string, response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' }).write(`retry: ${RETRY}\n\n`);
    this.streams.set(response, tab);
    response.on('close', () => this.streams.delete(response));
  }

  private async call(name: string, tab: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!(Number(request.headers['content-length']) <= this.site.longestCall)) {
      return reply(response, 413, 'The call is too long, or does not say how long it is.');
    }
    const body = Buffer.concat(await request.toArray()).toString();
    const result = this.site.answer(name, parsed(body), tab);
    if (result) reply(response, 200, JSON.stringify(result), 'application/json');
    else reply(response, 400, 'The page makes no such call.');
  }
}

function reply(response: ServerResponse, status: number, body: string | Buffer, type = 'text/plain'): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
