// The page as one exported HTML file.
import './styles/offline.css';
import { render } from 'preact';
import type { AnswersFile } from '../core/features/page/answers-file-schema.ts';
import type { Origin } from '../core/features/page/export.ts';
import type { RefCode } from '../core/features/view/code-excerpt.ts';
import type { ReviewView } from '../core/features/view/view.ts';
import type { RoundView } from '../core/meaning/chains/round.ts';
import type { Review } from '../core/schema/types.ts';
import { App } from './App.tsx';
import { OfflineHost } from './offline/host.ts';

declare const REVIEW: Review;
declare const SEED: AnswersFile | null;
declare const ORIGIN: Origin;
declare const HISTORY: { rounds: RoundView[] } | undefined;
declare const PLAN: ReviewView['plan'];
declare const CHANGE: ReviewView['change'];
declare const CODE: [ref: string, code: RefCode][] | undefined;

// The page's loader added this script element. It must not be copied into the answered page.
document.currentScript?.remove();
// Under a web server's own policy, the browser empties these attributes. The answered page needs them.
for (const script of document.scripts) script.setAttribute('nonce', script.nonce ?? '');

const host = new OfflineHost({
  review: REVIEW,
  origin: ORIGIN,
  answersFile: SEED,
  earlier: typeof HISTORY === 'undefined' ? [] : HISTORY.rounds,
  plan: typeof PLAN === 'undefined' ? undefined : PLAN,
  change: typeof CHANGE === 'undefined' ? undefined : CHANGE,
  code: typeof CODE === 'undefined' ? undefined : new Map(CODE),
  // Read before rendering, so that it is the file as exported.
  html: `<!doctype html>\n${document.documentElement.outerHTML}\n`,
});

render(<App host={host} />, document.getElementById('app') as HTMLElement);
