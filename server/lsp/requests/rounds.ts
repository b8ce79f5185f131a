import { nameOf } from '../../../core/base/file-names.ts';
import { count, quote, series } from '../../../core/base/text/words.ts';
import type { AnyDocument } from '../../../core/document/document.ts';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { type ChainSummary, describeChain, summarizeChain } from '../../../core/features/status/summary.ts';
import { filesWith } from '../../../core/meaning/chains/chain.ts';
import type { RoundsResult } from '../../../core/messages.ts';
import { fileOf } from '../uris.ts';
import type { Handler } from './handler.ts';

export const checkRounds: Handler<'verdict/checkRounds'> = async ({ workspace, diagnostics, settings }, { uri }) => {
  await workspace.reindex();
  const host = workspace.host();
  const document = workspace.get(uri);
  const name = quote(nameOf(fileOf(uri)));
  if (!document) return failure(`${name} is gone, or is not a review.`);
  const files = filesWith(host, document);
  diagnostics.pin(files.map(({ file }) => file));
  if (!document.readable) return failure(whyUnreadable(name, document));

  const review = document.kind === 'review' ? document : files.find((member) => member.kind === 'review');
  if (!review) {
    const wanted = document.kind === 'feedback' ? document.value.review.id : '';
    return failure(`${name} answers the review ${quote(wanted)}, which is missing. Put its file beside this one.`);
  }
  const problems = files.flatMap((member) => checkFile(host, member)).filter((problem) => settings.shows(problem));
  return resultOf(summarizeChain(host, review, problems));
};

function failure(text: string): RoundsResult {
  return { severity: 'error', text };
}

function whyUnreadable(name: string, { problems }: AnyDocument): string {
  const cause = problems.at(-1);
  if (!cause) return `${name} cannot be read.`;
  return `${name} cannot be read at line ${cause.range.start.line + 1}. ${cause.message}`;
}

function resultOf(summary: ChainSummary): RoundsResult {
  const { errors, warnings } = summary;
  const standing = describeChain(summary);
  if (errors + warnings === 0) return { severity: 'none', text: standing };
  const tally = [errors && count(errors, 'error'), warnings && count(warnings, 'warning')].filter((part) => part !== 0);
  return { severity: errors ? 'error' : 'warning', text: `${standing} The files have ${series(tally, 'and')}.` };
}

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Without its ending, "plan" sorts before "plan-2", so rounds are listed in their order. */
const stemOf = (file: string) => file.replace(/(?:\.review)?\.json$/, '');

export const reviews: Handler<'verdict/reviews'> = async ({ workspace }) => {
  await workspace.reindex();
  return workspace
    .documents()
    .filter((document) => document.kind === 'review')
    .sort((a, b) => NATURAL_ORDER.compare(stemOf(a.file), stemOf(b.file)))
    .map(({ file, value }) => ({ uri: workspace.uriOf(file), title: value.title }));
};
