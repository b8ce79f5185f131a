// Renaming in a chain: every round changes together, and no answer stops counting.
import { describe, expect, it } from 'vitest';
import { Mentions } from '../../../core/features/navigation/mentions.ts';
import { Renaming } from '../../../core/features/navigation/rename.ts';
import { sinceLastTime } from '../../../core/features/view/since.ts';
import { FIRST } from '../../support/every-reference.js';
import { COMMENT, chart, drawing, edited, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { draftOn, REVIEW, Window } from '../service/support.js';

const BOX = 'diagrams/0/nodes/1';

/** Renames the id at a path, writes the result, and gives the names of the files that changed. */
function rename(host, file, path, name = 'fresh') {
  const { workspace } = host.service;
  const mentions = new Mentions(workspace);
  const keys = path.split('/').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const names = new Renaming(mentions, host.drafts, mentions.at(workspace.open(file), keys)).to(name);
  const documents = new Set(names.map(({ use }) => use.document));
  for (const document of documents) {
    const edits = names
      .filter(({ use }) => use.document === document)
      .map(({ use: { place }, name }) => ({ ...document.source.spanAt(document.pathOf(place), place.part), name }))
      .sort((a, b) => b.offset - a.offset);
    const apply = (text, { offset, length, name }) => `${text.slice(0, offset)}"${name}"${text.slice(offset + length)}`;
    host.write(document.file, edits.reduce(apply, document.source.text));
  }
  return [...documents].map((document) => document.file).sort();
}

function chainOf(...reviews) {
  const files = reviews.flatMap((review, index) => {
    const round = { ...review, id: `r${index + 1}`, continues: index ? `r${index}` : undefined };
    const answers = index < reviews.length - 1 ? [[`r${index + 1}.feedback.json`, feedback(round)]] : [];
    return [[`r${index + 1}.json`, round], ...answers];
  });
  return new MemoryHost(Object.fromEntries(files));
}

const valueIn = (host, file) => JSON.parse(Buffer.from(host.read(file)).toString());

describe.each(['r1.json', 'r2.json', 'r3.json'])('from %s, all rounds get the new name of', (file) => {
  it.each([
    ['a box', `${BOX}/id`],
    ["a box's tab", `${BOX}/component/items/0/id`],
    ['a lane', 'diagrams/0/lanes/0/id'],
    ['a diagram', 'diagrams/1/id'],
    ['a table', 'diagrams/1/nodes/0/id'],
    ['a column', 'diagrams/1/nodes/1/columns/1/id'],
    ['a screen', 'flow/screens/1/id'],
    ['a button', 'flow/screens/0/blocks/0/id'],
    ['a part', 'flow/parts/0/id'],
    ['an entry', 'items/0/step/outcomes/0/system/0/id'],
  ])('%s', (_, path) => {
    const host = chainOf(FIRST, FIRST, FIRST);
    const since = () => {
      const [first, second] = ['r1.json', 'r2.json'].map((name) => valueIn(host, name));
      const { diagrams, screens, items } = sinceLastTime([{ review: first }], second);
      return [...diagrams.values(), screens, ...[...items.values()].map(({ changes }) => changes)];
    };
    const before = since();
    expect(rename(host, file, path)).toEqual(['r1.json', 'r2.json', 'r3.json']);
    expect(since()).toEqual(before);
    expect(host.service.check(['.']).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

it('follows a diagram over a round that leaves it out', () => {
  expect(rename(chainOf(drawing(chart()), plan(), drawing(chart())), 'r3.json', `${BOX}/id`)).toEqual([
    'r1.json',
    'r3.json',
  ]);
});

it('leaves a box of the same name in another diagram', () => {
  expect(rename(chainOf(drawing(chart()), drawing(chart({ id: 'other' }))), 'r2.json', `${BOX}/id`)).toEqual([
    'r2.json',
  ]);
});

it.each(['sections/1/id', 'fields/0/key', 'verdictSet/options/0/value'])('keeps %s to its own round', (path) => {
  expect(rename(chainOf(FIRST, FIRST), 'r2.json', path)).toEqual(['r2.json']);
});

it.each([
  ['a box', `${BOX}/id`],
  ['a screen', 'flow/screens/1/id'],
  ['a part', 'flow/parts/0/id'],
])('gives %s whose id was mistyped the name that its uses and the round before have', (_, path) => {
  const id = path.split('/').reduce((owner, key) => owner[key], FIRST);
  const host = chainOf(FIRST, edited(FIRST, { [path]: `${id}x` }));
  expect(rename(host, 'r2.json', path, id)).toEqual(['r2.json']);
  expect(valueIn(host, 'r2.json')).toEqual({ ...FIRST, id: 'r2', continues: 'r1' });
});

describe('refuses', () => {
  it('a box that was commented on in an earlier round', () => {
    const first = drawing(chart());
    const host = new MemoryHost({
      'first.json': first,
      'answers.json': feedback(first, { comments: [COMMENT] }),
      'next.json': nextPlan({ diagrams: [chart()] }),
    });
    expect(() => rename(host, 'next.json', `${BOX}/id`)).toThrow('answers.json mentions "grow"');
  });

  it('an item that was answered two rounds ago', () => {
    const host = chainOf(plan(), nextPlan(), plan());
    expect(() => rename(host, 'r3.json', 'items/0/id')).toThrow('r1.feedback.json mentions "beds"');
  });

  it.each(['r1.json', 'r2.json'])('in %s, a name that a box has in the other round', (file) => {
    const more = (id) => drawing(chart({ 'nodes/3': { id, kind: 'note', label: 'Mind' } }));
    const host = chainOf(more('frost'), more('slugs'));
    expect(() => rename(host, file, 'diagrams/0/nodes/3/id', file === 'r1.json' ? 'slugs' : 'frost')).toThrow(
      `is taken: a box in ${file === 'r1.json' ? 'r2.json' : 'r1.json'} already has that name.`,
    );
  });

  it('while a fault hides the box in another round', () => {
    const host = chainOf(drawing(chart()), drawing(chart({ kind: 'flow' })));
    expect(() => rename(host, 'r1.json', `${BOX}/id`)).toThrow('of r2.json first');
  });

  const IN_WORDING = ['flow/screens/0/id', 'flow/screens/0/blocks/0/id'];

  it.each(IN_WORDING)('%s, which is in the wording of an answered step', (path) => {
    const host = new MemoryHost({ [REVIEW]: flow(), 'next.json': flow({ id: 'garden-2', continues: 'garden' }) });
    host.service.send(REVIEW, draftOn(flow(), { verdicts: { pick: 'agree' } }));
    for (const file of [REVIEW, 'next.json']) {
      expect(() => rename(host, file, path)).toThrow(
        'a.feedback.json answers "Step pick", whose wording holds this id',
      );
    }
    expect(rename(host, REVIEW, 'flow/screens/2/id')).toEqual([REVIEW, 'next.json']);
  });

  it.each([...IN_WORDING, 'id', 'verdictSet/options/0/value'])('%s, on which an unsent answer rests', (path) => {
    const host = new MemoryHost({ [REVIEW]: flow() });
    new Window(host).give('pick', 'agree');
    expect(() => rename(host, REVIEW, path)).toThrow(
      'An unsent answer to "Step pick" in a.review.json rests on this id',
    );
  });
});

it('renames an item and a box whose unsent answers follow them', () => {
  const host = new MemoryHost({ [REVIEW]: drawing(chart()) });
  const window = new Window(host);
  window.give('beds', 'agree');
  window.form.edit((answers) => ({ ...answers, comments: [COMMENT] }));
  rename(host, REVIEW, 'items/0/id');
  rename(host, REVIEW, `${BOX}/id`, 'ripen');
  window.refresh();
  expect(window.stale).toEqual([]);
  expect(window.answers).toMatchObject({
    verdicts: { fresh: 'agree' },
    comments: [edited(COMMENT, { node: 'ripen' })],
  });
});
