import { checkFile, filesWith } from '../../../core/check/found.ts';
import { nameOf } from '../../../core/protocol.ts';
import { describeChain, summarizeChain } from '../../../core/rounds/summary.ts';
import { count } from '../../../core/text/words.ts';
import { fileOf } from '../uris.ts';
import type { Handler } from './handler.ts';

export const checkRounds: Handler<'verdict/checkRounds'> = async ({ workspace, diagnostics }, { uri }) => {
  await workspace.reindex();
  const host = workspace.host();
  const document = workspace.get(uri);
  const name = nameOf(fileOf(uri));
  if (!document) return { severity: 'error', text: `${name} is gone, or is not a review.` };
  const files = filesWith(host, document);
  diagnostics.pin(files.map(({ file }) => file));

  const review = document.kind === 'review' ? document : files.find((member) => member.kind === 'review');
  if (!document.readable)
    return { severity: 'error', text: `${name} cannot be read: ${document.problems.at(-1)?.message}` };
  if (!review) return { severity: 'error', text: `The review that ${name} answers is missing.` };
  const summary = summarizeChain(
    host,
    review,
    files.flatMap((member) => checkFile(host, member)),
  );
  const { errors, warnings } = summary;
  const tally = [...(errors ? [count(errors, 'error')] : []), ...(warnings ? [count(warnings, 'warning')] : [])].join(
    ' and ',
  );
  return {
    severity: errors ? 'error' : warnings ? 'warning' : 'none',
    text: tally ? `${describeChain(summary)} ${tally}.` : describeChain(summary),
  };
};

export const reviews: Handler<'verdict/reviews'> = async ({ workspace }) => {
  await workspace.reindex();
  return workspace
    .documents()
    .flatMap((document) =>
      document.kind === 'review' ? [{ uri: workspace.uriOf(document.file), title: document.value.title }] : [],
    );
};
