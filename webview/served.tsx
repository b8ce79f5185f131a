// The page as `verdict open` serves it to a browser.
import './styles/offline.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { ServedHost } from './served/host.ts';

render(<App host={new ServedHost()} />, document.getElementById('app') as HTMLElement);
