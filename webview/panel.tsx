// The page as the editor's panel.
import { render } from 'preact';
import { App } from './App.tsx';
import type { PageHost } from './host.ts';
import type { Position } from './state/position.ts';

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

const host: PageHost = {
  kind: 'editor',
  post: (message) => editor.postMessage(message),
  listen: (receive) => addEventListener('message', ({ data }) => receive(data)),
  recall: (uri) => (editor.getState()?.uri === uri ? editor.getState()?.position : undefined),
  remember: (uri, position) => editor.setState({ uri, position }),
};

render(<App host={host} />, document.getElementById('app') as HTMLElement);
