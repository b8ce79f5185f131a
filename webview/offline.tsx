// The page as one exported HTML file.
import './styles/offline.css';
import { render } from 'preact';
import type { AnswersFile } from '../core/features/page/answers-file-schema.ts';
import type { RoundView } from '../core/meaning/chains/round.ts';
import type { Review } from '../core/schema/types.ts';
import { App } from './App.tsx';
import { OfflineHost } from './offline/host.ts';

declare const REVIEW: Review;
declare const SEED: AnswersFile | null;
declare const HISTORY: { rounds: RoundView[] } | undefined;

// This script was unpacked from another, and is no part of the page's own text.
document.currentScript?.remove();

const host = new OfflineHost({
  review: REVIEW,
  answersFile: SEED,
  earlier: typeof HISTORY === 'undefined' ? [] : HISTORY.rounds,
  // Taken before anything is drawn.
  html: `<!doctype html>\n${document.documentElement.outerHTML}\n`,
});

render(<App host={host} />, document.getElementById('app') as HTMLElement);
