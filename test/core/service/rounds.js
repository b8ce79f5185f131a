// A chain on the host in memory, driven as a reviewer and the laziest agent would drive it.
import { expect } from 'vitest';
import { isError } from '../../../core/base/problem.ts';
import { MemoryHost } from '../../support/memory-host.js';
import { filled } from '../rounds/filled.js';
import { draftOn, inboxOf, REVIEW } from './support.js';

export class Rounds {
  last = REVIEW;

  constructor(review, files = {}) {
    this.host = new MemoryHost({ [REVIEW]: review, ...files });
  }

  get review() {
    return this.host.json(this.last);
  }

  answer(said) {
    this.host.time += 1000;
    this.sent = this.host.service.send(this.last, draftOn(this.review, said));
    expect(this.sent.kind).toBe('sent');
    return this;
  }

  /** Gives every item of the last round this verdict. */
  answerAll(verdict) {
    return this.answer({ verdicts: Object.fromEntries(this.review.items.map(({ id }) => [id, verdict])) });
  }

  /** Starts the next round, and leaves its placeholders in. */
  start() {
    this.started = this.host.service.nextRound(this.last);
    expect(this.started.kind).toBe('written');
    this.last = this.started.file;
    return this;
  }

  fill() {
    this.host.write(this.last, filled(this.review));
    expect(this.check().problems.filter(isError)).toEqual([]);
    return this;
  }

  next() {
    return this.start().fill();
  }

  /** A next round that is written by hand. */
  write(items, more = {}) {
    const { protocol, schemaVersion, id, title, verdictSet } = this.review;
    this.last = `${id}x.review.json`;
    this.host.write(this.last, {
      protocol,
      schemaVersion,
      id: `${id}x`,
      continues: id,
      title,
      verdictSet,
      items,
      ...more,
    });
    return this;
  }

  check = () => this.host.service.check([this.last]);
  inbox = () => inboxOf(this.host, this.last)[0];

  /** The result, with the report's text, and the lines of its outcome and its conclusions. */
  report(options) {
    const result = this.host.service.report(this.last, options);
    const markdown = result.file && this.host.text(result.file);
    const outcome = /\*\*Outcome:\*\*([\s\S]*)\*\*Remaining:/
      .exec(markdown)?.[1]
      .trim()
      .replace(/^- /gm, '')
      .split('\n');
    return { ...result, markdown, outcome, conclusions: markdown?.match(/(?<=^\*\*Conclusion:\*\* ).*/gm) };
  }
}
