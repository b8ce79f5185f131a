import { Failure } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import { withoutDetails } from '../../base/images.ts';
import { isError } from '../../base/problem.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { pastOf } from '../../meaning/chains/chain.ts';
import { changeOf } from '../../meaning/change.ts';
import type { Review } from '../../schema/types.ts';
import { keptChange } from '../change/kept.ts';
import { checkFile } from '../check/workspace-check.ts';
import { planViewOf } from '../plan/plan-view.ts';
import { codeRefsOf } from '../view/code-excerpt.ts';
import { codeForExport } from './code.ts';
import { dataLine } from './lines.ts';
import { hasMermaidFence } from './mermaid.ts';
import { hasRoomForAnswers, tooLarge } from './page-size.ts';
import { withScreenshots } from './screenshots.ts';

export interface Assets {
  script: string;
  styles: string;
  /** Mermaid's script, gzipped and in base64. Only a page that has a diagram to draw carries it. */
  packedMermaid(): string;
}

export interface ExportOptions {
  /** Puts the code under each ref in the page. A page is passed around, so it has none otherwise. */
  includeCode?: boolean;
}

export interface OfflinePage {
  html: string;
  /** How many refs have code that the page can include. */
  codeRefs: number;
  warnings: string[];
}

const policyWith = (nonce: string) =>
  [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    'img-src data:',
    "style-src 'unsafe-inline'",
    `script-src 'nonce-${nonce}'`,
  ].join('; ');

const NO_ROOT =
  "The code can be included only from the project's folder. Pass --root, or open that folder in the editor.";

const forSharing = (review: Review) => withScreenshots(review, (image) => withoutDetails(image).bytes);

/** A fence in a changed file is shown as code, and is not drawn. So it is in the hunks of that file's item. */
const markdownIn = (change: ReturnType<typeof keptChange>) =>
  change && 'parts' in change && [change.groups, change.parts, change.otherReplies];

const withoutHunks = (review: Review) =>
  changeOf(review) ? review.items.map(({ body, reply }) => [/^`+diff\n/.test(body ?? '') || body, reply]) : review;

/** One HTML file with the review, its earlier rounds and the form. */
export function offlinePage(
  workspace: Workspace,
  document: ReviewDocument,
  assets: Assets,
  { includeCode }: ExportOptions = {},
): OfflinePage {
  const { rounds } = pastOf(workspace, document);
  // The earlier rounds go out with the page, and so would a secret in one of them.
  const earlierFiles = rounds.flatMap(({ review, feedback }) => [review, ...(feedback ? [feedback] : [])]);
  const errors = [...earlierFiles, document].flatMap((file) => checkFile(workspace, file)).filter(isError);
  if (errors.length > 0) throw new Failure('content', 'A review with errors is not exported.', { problems: errors });

  const history = rounds.map(({ review, feedback }) => ({
    review: forSharing(review.value),
    feedback: feedback?.value,
  }));
  const root = workspace.rootOf(document.file);
  if (includeCode && !root) throw new Failure('request', NO_ROOT);
  const refs = codeRefsOf([...history.map(({ review }) => review), document.value]);
  const included = includeCode && root ? codeForExport(workspace.host, root, refs) : undefined;
  const plan = planViewOf(workspace.host, document, rounds);
  const change = keptChange(workspace.host, document);
  const data = [
    dataLine('REVIEW', forSharing(document.value)),
    dataLine('SEED', null),
    dataLine('ORIGIN', originOf(workspace, document)),
    ...(history.length > 0
      ? [dataLine('HISTORY', { protocol: 'letmeshowyousomething/history', schemaVersion: 1, rounds: history })]
      : []),
    ...(plan ? [dataLine('PLAN', plan)] : []),
    ...(change ? [dataLine('CHANGE', change)] : []),
    ...(included ? [dataLine('CODE', included.code)] : []),
  ].join('\n');
  // No text can hold its own hash, so nothing in the review knows this.
  const nonce = workspace.host.sha256(data).slice(0, 32);
  const reviews = [...history.map(({ review }) => review), document.value].map(withoutHunks);
  const said = history.map(({ feedback }) => feedback);
  const mermaid = hasMermaidFence([reviews, said, plan, markdownIn(change)]) ? assets.packedMermaid() : undefined;
  const html = pageHtml({ title: document.value.title, data, nonce, mermaid }, assets);
  if (hasRoomForAnswers(html)) {
    return { html, codeRefs: root ? refs.size : 0, warnings: included?.warnings ?? [] };
  }
  throw tooLarge({ review: forSharing(document.value), history, plan, change, code: included?.code });
}

/** Tells the pages of reviews that share an id apart. Of the path, it gives away only the last two names. */
export interface Origin {
  id: string;
  name: string;
}

function originOf({ host }: Workspace, { file }: ReviewDocument): Origin {
  const folder = host.path.dirname(file);
  return { id: host.sha256(folder).slice(0, 16), name: `${nameOf(folder)}/${nameOf(file)}` };
}

interface PageParts {
  title: string;
  data: string;
  nonce: string;
  mermaid?: string;
}

function pageHtml({ title, data, nonce, mermaid }: PageParts, { script, styles }: Assets): string {
  const safeTitle = title.replace(/[<&\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  const library = mermaid ? `<script type="text/plain" id="mermaid-script" nonce="${nonce}">${mermaid}</script>\n` : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyWith(nonce)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${safeTitle}</title>
<style>${styles}</style>
</head>
<body>
<noscript>This review needs JavaScript to be shown. It makes no network request.</noscript>
<div id="app"></div>
<script nonce="${nonce}">
${data}
</script>
${library}<script nonce="${nonce}">${script}</script>
</body>
</html>
`;
}
