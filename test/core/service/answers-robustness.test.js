// Random sequences of all that people and agents do to a review. No answer may vanish, or stand under other words.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toAnswersFile } from '../../../core/features/page/answers-file.ts';
import { withLine } from '../../../core/features/page/lines.ts';
import { attempt, Failure } from '../../../core/index.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { filled } from '../rounds/filled.js';
import { ASSETS, REVIEW, Window } from './support.js';

const RUNS = Number(process.env.VERDICT_RUNS ?? 150);
const ITEMS = ['Beds', 'Water', 'Shed'].map((title) => ({ id: title.toLowerCase(), title, summary: 'At first.' }));
const VERDICTS = ['agree', 'agree', 'agree', 'partly', 'disagree'];

/** The files and two windows, beside a plain account of what was said. Items are known by their titles, which stay. */
class World {
  host = new MemoryHost({ [REVIEW]: plan({ items: ITEMS }) });
  file = REVIEW;
  windows = [new Window(this.host), new Window(this.host)];
  /** What the form should hold, and the feedback: by title, `{ verdict, summary, note }`, and the added titles. */
  typed = { items: new Map(), added: [] };
  sent;
  counter = 0;

  constructor(seen) {
    this.seen = seen;
  }

  get review() {
    return this.host.json(this.file);
  }

  item(index) {
    const { items } = this.review;
    return items[index % items.length];
  }

  #type({ title }, said) {
    this.typed.items.set(title, { ...this.typed.items.get(title), ...said });
  }

  /** Every window follows the review at once. It hears of the other's answers only when it is refreshed. */
  #rewrite(change) {
    const review = this.review;
    change(review);
    this.host.write(this.file, review);
    for (const window of this.windows) window.refresh({ draft: false });
  }

  #reopen(file) {
    this.file = file;
    for (const window of this.windows) window.open(file);
  }

  answer(window, index) {
    const [item, verdict] = [this.item(index), VERDICTS[index % VERDICTS.length]];
    // A click on a button that is pressed already would clear it.
    if (window.form.state.valid.verdicts[item.id] === verdict) return;
    window.give(item.id, verdict);
    this.#type(item, { verdict, summary: item.summary });
  }

  agreeToAll(window) {
    window.refresh();
    for (const item of this.review.items) {
      window.give(item.id, 'agree');
      this.#type(item, { verdict: 'agree', summary: item.summary });
    }
  }

  note(window, index) {
    const note = `Note ${++this.counter}`;
    window.note(this.item(index).id, note);
    this.#type(this.item(index), { note });
  }

  add(window) {
    const title = `Added ${++this.counter}`;
    window.add(title);
    this.typed.added.push(title);
  }

  refresh(window) {
    window.refresh();
  }

  reword(_, index) {
    this.#rewrite(({ items }) => Object.assign(items[index % items.length], { summary: `Wording ${++this.counter}.` }));
  }

  /** As F2 does, which refuses an id that feedback mentions. */
  renameItem(_, index) {
    if (this.sent || this.review.continues) return;
    for (const window of this.windows) window.refresh();
    this.#rewrite(({ items }) => Object.assign(items[index % items.length], { id: `id-${++this.counter}` }));
    for (const window of this.windows) window.refresh();
  }

  renameFile(_, index) {
    const file = `${this.review.id}-${index % 2}.review.json`;
    if (file === this.file) return;
    this.host.rename(this.file, file);
    this.#reopen(file);
  }

  download(_, index) {
    const { id, title, summary } = this.item(index);
    const answers = toAnswersFile({ ...noAnswers(), verdicts: { [id]: 'agree' } }, this.host.time);
    const page = attempt(() => this.host.service.exportPage(this.file, ASSETS));
    if (page instanceof Failure) return;
    this.host.write('answered.html', withLine(page.html, 'SEED', answers));
    this.downloaded = { items: new Map([[title, { verdict: 'agree', summary }]]), added: [] };
  }

  import() {
    if (!this.downloaded) return;
    const hadUnsent = this.typed.items.size + this.typed.added.length > 0;
    const { kind, unchanged } = attempt(() => this.host.service.importAnswers(this.file, 'answered.html'));
    this.seen.add(`import ${kind}`);
    if (kind !== 'sent' || unchanged) return;
    this.sent = structuredClone(this.downloaded);
    if (!hadUnsent) this.typed = structuredClone(this.downloaded);
    for (const window of this.windows) window.refresh({ draft: false });
  }

  send(window) {
    window.refresh();
    const stale = window.stale.map((key) => this.review.items.find(({ id }) => key === `item:${id}`)?.title);
    const { kind } = window.send();
    expect(kind).toBe('sent');
    const items = [...this.typed.items].filter(([title]) => !stale.includes(title));
    this.sent = structuredClone({ items: new Map(items), added: this.typed.added });
    for (const other of this.windows) other.refresh({ draft: false });
  }

  nextRound() {
    const result = attempt(() => this.host.service.nextRound(this.file));
    this.seen.add(`next ${result.kind}`);
    if (result instanceof Failure) return;
    this.#expectAllSent();
    const open = [
      ...this.review.items.filter((item) => !this.#isAgreed(item)).map(({ title }) => title),
      ...this.sent.added,
    ];
    if (result.kind === 'settled') return void expect(open).toEqual([]);
    const next = filled(this.host.json(result.file));
    expect(next.items.map(({ title }) => title).sort()).toEqual(open.sort());
    this.host.write(result.file, next);
    Object.assign(this, { typed: { items: new Map(), added: [] }, sent: undefined, downloaded: undefined });
    this.#reopen(result.file);
  }

  report() {
    const { text } = attempt(() => this.host.service.report(this.file));
    if (!text?.includes('APPROVED')) return;
    this.seen.add('approved');
    this.#expectAllSent();
    expect([this.review.items.filter((item) => !this.#isAgreed(item)), this.sent.added]).toEqual([[], []]);
  }

  #isAgreed({ title, summary }) {
    const said = this.sent.items.get(title);
    return said?.verdict === 'agree' && said.summary === summary;
  }

  #expectAllSent() {
    const words = ({ items, added }) => [
      [...items].map(([title, { verdict, note }]) => [title, verdict, note]).sort(),
      added.toSorted(),
    ];
    expect(words(this.sent)).toEqual(words(this.typed));
  }

  /** As a window that is opened now finds things. */
  check() {
    const { answers, form, view } = new Window(this.host, this.file);
    for (const { id, title, summary } of this.review.items) {
      const typed = this.typed.items.get(title) ?? {};
      expect([answers.verdicts[id], answers.notes[id]]).toEqual([typed.verdict, typed.note]);
      if (form.state.valid.verdicts[id]) expect(typed.summary).toBe(summary);
      else if (typed.verdict) this.seen.add('stale');

      const [response, sent] = [
        view.feedback?.value.responses.find(({ itemId }) => itemId === id),
        this.sent?.items.get(title),
      ];
      if (this.sent) expect([response.verdict, response.note]).toEqual([sent?.verdict ?? 'unset', sent?.note ?? null]);
    }
    expect(answers.added.map(({ title }) => title).sort()).toEqual(this.typed.added.toSorted());
  }
}

const WEIGHTS = {
  answer: 4,
  agreeToAll: 2,
  note: 2,
  add: 1,
  refresh: 1,
  reword: 2,
  renameItem: 1,
  renameFile: 1,
  download: 1,
  import: 2,
  send: 4,
  nextRound: 2,
  report: 2,
};
const action = fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })));
const steps = fc.array(fc.tuple(action, fc.nat(1), fc.nat(14)), { maxLength: 30, size: 'max' });

it(
  'no answer vanishes, or stands under other words',
  () => {
    const seen = new Set();
    const property = fc.property(steps, (sequence) => {
      const world = new World(seen);
      for (const [name, window, index] of sequence) {
        world[name](world.windows[window], index);
        world.check();
      }
    });
    fc.assert(property, { seed: 13, numRuns: RUNS });
    const outcomes = [
      'approved',
      'stale',
      'import sent',
      'import exists',
      'import reworded',
      'next written',
      'next settled',
      'next content',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(outcomes));
  },
  RUNS * 800,
);
