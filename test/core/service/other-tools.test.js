import { expect, it } from 'vitest';
import { withLine } from '../../../core/features/page/lines.ts';
import { COMMENT, chart, database, drawing, feedback } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';

it("writes no next round in which a table points at a settled item, since the protocol's checker refuses that", () => {
  const tables = database({ 'nodes/0/step': 'beds', 'nodes/1/step': 'water' });
  const review = drawing(tables, { 'diagrams/-': chart({ id: 'steps', 'nodes/1/step': 'water' }) });
  const host = new MemoryHost({
    'a.review.json': review,
    'a.feedback.json': feedback(review, { verdicts: { beds: 'disagree' } }),
  });
  const { diagrams } = host.json(host.service.nextRound('a.review.json').file);
  expect(diagrams.map(({ nodes }) => nodes.flatMap(({ step }) => step ?? []))).toEqual([['beds'], ['water']]);
});

it('takes the "item" of a comment on a page without a word, and leaves it out of the feedback', () => {
  const host = new MemoryHost({ 'a.review.json': drawing(chart()) });
  const { html } = host.service.exportPage('a.review.json', { script: '', styles: '' });
  host.write('page.html', withLine(html, 'SEED', { comments: [{ ...COMMENT, item: 'beds' }] }));
  expect(host.service.importAnswers('a.review.json', 'page.html')).toMatchObject({ kind: 'sent', notes: [] });
  expect(host.json('a.feedback.json').comments).toEqual([COMMENT]);
});
