// The files of projects that have grown, by path.
import { noAnswers } from '../../core/meaning/answers/answers.ts';
import { draftFrom } from '../../core/meaning/answers/from-feedback.ts';
import { recordOf } from '../../core/meaning/answers/recorded-wording.ts';
import { toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import { writeWordingRecord } from '../../core/meaning/chains/wording-record.ts';
import { MemoryHost } from '../../test/support/memory-host.js';
import { planOf } from './plans.mjs';
import { range, review, textOf } from './reviews.mjs';

/** Gives every item one verdict, and records the wording as the form does. */
function answer(host, file, verdict) {
  const asked = host.json(file);
  const verdicts = Object.fromEntries(asked.items.map(({ id }) => [id, verdict]));
  const notes = { [asked.items[0].id]: 'As we said.' };
  const feedback = toFeedback(asked, { ...noAnswers(), verdicts, notes }, { at: host.now(), via: 'page' });
  host.write(file.replace(/review\.json$/, 'feedback.json'), feedback);
  writeWordingRecord(host, file, feedback, recordOf(draftFrom(feedback, asked)));
}

const filesOf = (host) => Object.fromEntries(host.files().map((file) => [file, host.text(file)]));

export function answeredReview(items, verdict, id = 'bench') {
  const file = `${id}.review.json`;
  const host = new MemoryHost({ [file]: review(items, id) });
  answer(host, file, verdict);
  return filesOf(host);
}

export function answeredReviews(reviews) {
  return Object.assign({}, ...range(reviews, (index) => answeredReview(5, 'agree', `review-${index}`)));
}

export function feedbackCopies(copies) {
  const files = answeredReview(5, 'agree');
  for (let index = 1; index < copies; index++) files[`bench.feedback (${index}).json`] = files['bench.feedback.json'];
  return files;
}

/** Plans of six parts that got the go-ahead an hour apart. Every other one's Markdown file has been deleted since. */
export function finishedPlans(plans) {
  const chains = range(plans, (index) => {
    const file = `plans/plan-${index}.md`;
    const text = planOf(6, undefined, index * 6).replace('# A plan', `# Plan ${index + 1}`);
    const host = new MemoryHost(index % 2 ? {} : { [file]: text }, Date.UTC(2025, 0, 1, index));
    answer(host, host.service.plan({ text, file, folder: '.verdict', root: '.' }).file, 'agree');
    return filesOf(host);
  });
  return Object.assign({ '.git/HEAD': '', '.verdict/.gitignore': '*\n' }, ...chains);
}

/** 30 MB of text, in items of the longest kind. */
export function largeReview(id) {
  const { flow: _flow, diagrams: _diagrams, ...rest } = review(5, id);
  const body = (index) => `${index} ${'a point that is made at length, '.repeat(120)}`;
  return textOf({ ...rest, items: range(7700, (at) => ({ id: `item-${at}`, title: `Point ${at}`, body: body(at) })) });
}

/** One unit, and adjustments of which each corrects the one before. */
export function chainedBill(lines) {
  const billed = range(lines, (index) => ({
    id: `line-${index}`,
    external_id: 'ticket',
    billed_at: new Date(Date.UTC(2030, 0, 2, 0, index)).toISOString(),
    cost_usd: 0.99,
    adjustment_of: index > 0 ? `line-${index - 1}` : null,
  }));
  return textOf({ period: { from: '2030-01-01T00:00:00Z', to: '2030-02-01T00:00:00Z' }, billed });
}
