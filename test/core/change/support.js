// A change's chain on the host in memory, with the agent's moves and the reviewer's. No git is needed.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { freeId } from '../../../core/meaning/answers/edits.ts';
import { lineTarget } from '../../../core/meaning/answers/line-targets.ts';
import { withPassageComment } from '../../../core/meaning/answers/passages.ts';
import { placeAsNamedIn, placeInMarkdown, subjectOf } from '../../../core/meaning/answers/places.ts';
import { linesOf } from '../../../core/meaning/change.ts';
import { editsBetween } from '../../../core/meaning/line-edits.ts';
import { reasonOf } from '../../../core/meaning/plan.ts';
import { MemoryHost } from '../../support/memory-host.js';
import { draftOn } from '../service/support.js';

const oidOf = (text) => createHash('sha1').update(text).digest('hex');
const versionOf = (text) =>
  text === undefined ? undefined : { oid: oidOf(text), mode: '100644', bytes: Buffer.byteLength(text), text };
const endedLines = (text = '') => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** `base` and `now` map paths to texts, and `renames` a present path to its former one. */
export function changeBetween(base, now, renames = {}) {
  const paths = [...new Set([...Object.keys(base), ...Object.keys(now)])].filter(
    (path) => path in now || !Object.values(renames).includes(path),
  );
  const files = paths.sort().flatMap((path) => {
    const formerPath = renames[path];
    const [was, is] = [base[formerPath ?? path], now[path]];
    if (was === is && !formerPath) return [];
    const edits = editsBetween(endedLines(was), endedLines(is));
    const [removed, added] = [1, 3].map((at) => edits.reduce((sum, edit) => sum + edit[at], 0));
    return { path, formerPath, before: versionOf(was), after: versionOf(is), added, removed, edits };
  });
  return {
    compared: { base: oidOf(JSON.stringify(base)), target: 'working tree', label: 'Everything since HEAD' },
    files,
  };
}

export class ChangeRounds {
  constructor(base, { host = new MemoryHost(), plan } = {}) {
    Object.assign(this, { base, host, plan });
  }

  /** Hands in the files as they are now. Whatever comes of that must pass the check. */
  submit(now, { notes, renames } = {}) {
    const { host, plan } = this;
    host.time += 1000;
    const change = changeBetween(this.base, now, renames);
    const given = notes && { text: notes, name: 'notes.md' };
    this.result = host.service.change({ change, notes: given, plan, name: 'main', folder: '.verdict', root: '.' });
    expect(host.service.check([this.file]).problems.map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
    return this;
  }

  /**
   * `rest` is the verdict of every item that `verdicts` does not name, or null.
   * A comment is `{ path, from, to, side, comment, suggestion }`.
   */
  answer({ verdicts = {}, notes = {}, comments = [], rest = 'agree' } = {}) {
    const { review, kept } = this;
    const given = review.items.map(({ id }) => [id, id in verdicts ? verdicts[id] : rest]);
    let answers = { ...noAnswers(), verdicts: Object.fromEntries(given.filter(([, verdict]) => verdict)), notes };
    for (const { path, from, to = from, side = 'new', comment = 'Why?', suggestion } of comments) {
      const { text } = kept.files.find((file) => file.path === path)[side === 'new' ? 'after' : 'before'];
      const subject = subjectOf(kept.parts.find(({ paths }) => paths.includes(path)));
      const place = placeAsNamedIn(review, { subject, target: lineTarget({ path, side, from, to }, linesOf(text)) });
      answers = withPassageComment(answers, freeId(review, answers, 'added'), place, { comment, suggestion });
    }
    this.host.time += 1000;
    expect(this.host.service.send(this.file, draftOn(review, answers)).kind).toBe('sent');
    return this;
  }

  askForChanges({ verdicts, ...said } = {}) {
    return this.answer({ ...said, verdicts: { 'go-ahead': 'change', ...verdicts } });
  }

  get file() {
    return this.result.file;
  }

  get review() {
    return this.host.json(this.file);
  }

  get kept() {
    return this.host.service.view(this.file).view.change;
  }

  /** Why each item but the decision is asked, by its id. */
  get asked() {
    return Object.fromEntries(this.review.items.slice(0, -1).map((item) => [item.id, reasonOf(item)]));
  }

  /** Each heading with the titles of its parts. */
  get layout() {
    const { groups, parts } = this.kept;
    return groups.map(({ id, title }) => [
      title,
      ...parts.filter(({ groupId }) => groupId === id).map((part) => part.title),
    ]);
  }

  get agentText() {
    return this.host.service.feedback(this.file).text;
  }

  item = (id) => this.review.items.find((item) => item.id === id);

  /** Where a carried comment stands now, as `path:from-to quote`. */
  whereIs(id) {
    const { body, summary } = this.item(id);
    const { lines, quote } = placeInMarkdown(body).target;
    return `${summary ? 'gone, ' : ''}${lines.path}:${lines.from}-${lines.to} ${quote}`;
  }
}
