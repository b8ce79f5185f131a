// The page as the editor's panel.

import { render } from 'preact';
import { unpack } from '../core/features/view/view-transfer.ts';
import type { CodeReply, ToPage, ToPanel } from '../core/messages.ts';
import { App } from './App.tsx';
import { CodeRequests } from './code-requests.ts';
import type { PageHost } from './host.ts';
import { mermaidLoader, runLinkedScript } from './mermaid-script.ts';
import type { Position } from './position.ts';

interface Saved {
  uri: string;
  position: Position;
}

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

const editor = acquireVsCodeApi();

const codeRequests = new CodeRequests((message) => editor.postMessage(message));
const longTexts = new Map<string, string>();

function unpacked(message: Exclude<ToPanel, CodeReply>): ToPage {
  if (message.type !== 'packed') return message;
  const { uri, packed, stored } = message;
  return { type: 'view', uri, view: unpack(packed, longTexts), stored };
}

const host: PageHost = {
  can: { showSource: true, openCode: true, openDiff: true, openLatestRound: true, writeFeedback: true },
  post: (message) => editor.postMessage(message),
  listen: (receive) =>
    addEventListener('message', ({ data }: MessageEvent<ToPanel>) =>
      data.type === 'code' ? codeRequests.receive(data) : receive(unpacked(data)),
    ),
  readCode: (uri, ref) => codeRequests.read(uri, ref),
  loadMermaid: mermaidLoader(runLinkedScript),
  loadPosition: (uri) => (editor.getState()?.uri === uri ? editor.getState()?.position : undefined),
  savePosition: (uri, position) => editor.setState({ uri, position }),
};

render(<App host={host} />, document.getElementById('app') as HTMLElement);
