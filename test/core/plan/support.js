// A plan's chain on the host in memory, with the agent's moves and the reviewer's.
import { expect } from 'vitest';
import { anchorOf } from '../../../core/base/text/anchor.ts';
import { shownText } from '../../../core/features/plan/parser.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { freeId } from '../../../core/meaning/answers/edits.ts';
import { withPassageComment } from '../../../core/meaning/answers/passages.ts';
import { placeAsNamedIn, placeInMarkdown, subjectOf } from '../../../core/meaning/answers/places.ts';
import { planOf } from '../../../core/meaning/plan.ts';
import { MemoryHost } from '../../support/memory-host.js';
import { draftOn } from '../service/support.js';

const FOLDER = '.verdict';

/** A plan with a title, and a section for each `[heading, text]`. A heading without `#` is of the second level. */
export function planWith(...sections) {
  const written = sections.map(([heading, text]) => [heading.replace(/^(?!#)/, '## '), text ?? []].flat().join('\n\n'));
  return `${['# Garden', ...written].join('\n\n')}\n`;
}

export const withReplies = (text, ...lines) => `${text}\n## Replies\n\n${lines.map((line) => `- ${line}\n`).join('')}`;

export const BEDS = ['Beds', 'Build three raised beds of larch along the south wall, each two metres long.'];
export const WATER = ['Water', 'Lay a drip hose from the rain barrel, and run it for ten minutes at dawn.'];
export const SEEDS = ['Seeds', 'Sow beans and chard in April, once the last frost has surely passed.'];
export const GARDEN = planWith(BEDS, WATER, SEEDS);

export class PlanRounds {
  host = new MemoryHost();
  path = 'plan.md';

  constructor(text, request) {
    if (text !== undefined) this.submit(text, request);
  }

  /** Saves the plan and hands it in. Whatever comes of that must pass the check. */
  submit(text, request) {
    this.submitUnchecked(text, request);
    expect(this.problems()).toEqual([]);
    return this;
  }

  submitUnchecked(text, request) {
    this.host.time += 1000;
    this.host.write(this.path, text);
    this.result = this.host.service.plan({ text, file: this.path, folder: FOLDER, root: '.', ...request });
    return this;
  }

  /**
   * Sends answers to the last round. `rest` is the verdict of every item that `verdicts` does not name, or null.
   * A comment is `[part's id, words or target, comment, suggestion]`.
   */
  answer({ verdicts = {}, notes = {}, comments = [], added = [], rest = 'agree' } = {}) {
    const { review } = this;
    const given = review.items.map(({ id }) => [id, id in verdicts ? verdicts[id] : rest]);
    let answers = { ...noAnswers(), verdicts: Object.fromEntries(given.filter(([, verdict]) => verdict)), notes };
    for (const [id, words, comment, suggestion] of comments) {
      const place = this.placeOf(id, words);
      answers = withPassageComment(answers, freeId(review, answers, 'added'), place, { comment, suggestion });
    }
    for (const item of added) answers.added.push({ id: freeId(review, answers, 'added'), ...item });
    this.host.time += 1000;
    expect(this.host.service.send(this.file, draftOn(review, answers)).kind).toBe('sent');
    return this;
  }

  /** As `answer`, with the decision "Change". */
  askForChanges({ verdicts, ...said } = {}) {
    return this.answer({ ...said, verdicts: { 'go-ahead': 'change', ...verdicts } });
  }

  placeOf(id, words) {
    const subject = subjectOf(this.plan.parts.find((part) => part.id === id));
    if (typeof words !== 'string') return placeAsNamedIn(this.review, { subject, target: words });
    const text = this.shownTextOf(id);
    const start = text.indexOf(words);
    expect(start).toBeGreaterThanOrEqual(0);
    const target = anchorOf(text.slice(0, start), words, text.slice(start + words.length));
    return placeAsNamedIn(this.review, { subject, target });
  }

  get file() {
    return this.result.file;
  }

  get review() {
    return this.host.json(this.file);
  }

  get plan() {
    return planOf(this.review);
  }

  get view() {
    return this.host.service.view(this.file).view.plan;
  }

  /** Of the parts, in the plan's order. */
  get ids() {
    return this.plan.parts.map(({ id }) => id);
  }

  /** Why each item but the decision is asked, by its id. */
  get asked() {
    return Object.fromEntries(this.review.items.slice(0, -1).map(({ id, sectionId }) => [id, sectionId ?? 'asked']));
  }

  get agentText() {
    return this.host.service.feedback(this.file).text;
  }

  item = (id) => this.review.items.find((item) => item.id === id);
  partView = (id) => this.view.parts.find((part) => part.id === id);
  shownTextOf = (id) => shownText(this.partView(id).markdown);

  /** Leaves out that the reviewer quoted what reads as a secret, which is their doing. */
  problems() {
    const { problems } = this.host.service.check([this.file]);
    return problems
      .filter(({ code, severity }) => code !== 'no-secrets' || severity === 'error')
      .map(({ code, message }) => `${code}: ${message}`);
  }

  /** Where a carried comment stands now. */
  whereIs(id) {
    const { body, summary } = this.item(id);
    const { subject, target } = placeInMarkdown(body);
    return { part: subject.id, quote: target.quote, isGone: summary !== undefined };
  }

  report(options) {
    const result = this.host.service.report(this.file, options);
    return { ...result, markdown: result.file && this.host.text(result.file) };
  }
}
