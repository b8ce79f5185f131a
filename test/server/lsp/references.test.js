// Completion, definition and rename for every kind of reference in the table of symbols.
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { FEEDBACK_USES } from '../../../core/meaning/symbols/feedback-uses.ts';
import { referencesOf } from '../../../core/meaning/symbols/references.ts';
import { REVIEW_USES } from '../../../core/meaning/symbols/review-uses.ts';
import { ROUNDS } from '../../support/every-reference.js';
import { asText, textIn } from '../../support/lsp.js';
import { memoryWorkspace } from '../../support/memory-host.js';
import {
  accepted,
  asked,
  faultsIn,
  given,
  labels,
  locationAt,
  pointing,
  rangeAt,
  renamed,
  server,
  writing,
} from './editing.js';

const SCREENS = 'shelf basket thanks';
const ITEMS = 'pick pay hedge wall';
const VERDICTS = 'agree partly disagree later';
const DIAGRAMS = 'user-flow chart tables';
const BOXES = 'sow grow eat';
const BOX = 'diagrams/0/nodes/1';
const AGREE = 'verdictSet/options/0/value';

// Each case is `[where it is written, what is offered there, where its definition is]`.
const IN_A_REVIEW = {
  'item.sectionId': ['items/2/sectionId', 'fence moves', 'sections/0/id'],
  'item.fields': ['items/2/fields/cost#key', 'cost', 'fields/0/key'],
  'recommended.itemId': ['sections/0/recommended/itemId', 'hedge wall', 'items/2/id'],
  focus: ['focus', DIAGRAMS, 'diagrams/0/id'],
  'highlights.screens': ['brief/highlights/screens/0', SCREENS, 'flow/screens/1/id'],
  'highlights.nodes': [
    'brief/highlights/nodes/0',
    'plots plants sow eat start end screen:shelf screen:basket screen:thanks step:pick',
    'flow/screens/1/id',
  ],
  'flow.start': ['flow/start', SCREENS, 'flow/screens/0/id'],
  'step.from': ['items/1/step/from', SCREENS, 'flow/screens/1/id'],
  'step.on': ['items/0/step/on', 'take seeds bulbs', 'flow/screens/0/blocks/0/id'],
  'outcome.to': ['items/1/step/outcomes/0/to', SCREENS, 'flow/screens/2/id'],
  'step.part': ['items/1/step/part', 'shop till', 'flow/parts/1/id'],
  'part.parent': ['flow/parts/1/parent', 'shop', 'flow/parts/0/id'],
  'block.active': ['flow/screens/0/blocks/1/active', 'seeds bulbs', 'flow/screens/0/blocks/1/items/0/id'],
  'component.active': [`${BOX}/component/active`, 'sun rain', `${BOX}/component/items/0/id`],
  'arrow.from': ['diagrams/0/edges/1/from', BOXES, `${BOX}/id`],
  'arrow.to': ['diagrams/1/edges/0/to', 'plots plants', 'diagrams/1/nodes/0/id'],
  'box.lane': [`${BOX}/lane`, 'gardener', 'diagrams/0/lanes/0/id'],
  'box.step': [`${BOX}/step`, 'pick pay', 'items/0/id'],
  'box.part': [`${BOX}/part`, 'shop till', 'flow/parts/0/id'],
  'box.subflow': [`${BOX}/subflow`, `${DIAGRAMS} shop till`, 'diagrams/1/id'],
  'relationship.fromColumn': ['diagrams/1/edges/0/fromColumn', 'species home', 'diagrams/1/nodes/1/columns/1/id'],
  'relationship.toColumn': ['diagrams/1/edges/0/toColumn', 'number', 'diagrams/1/nodes/0/columns/0/id'],
  'table.sampleRows': ['diagrams/1/nodes/1/sampleRows/0/home#key', 'home', 'diagrams/1/nodes/1/columns/1/id'],
};

// From here on a definition is in the first round, unless a fourth entry names another file.
const IN_A_LATER_ROUND = {
  continues: ['continues', 'garden', 'id'],
  'item.id': ['items/0/id', 'wall', 'items/3/id'],
  'decision.review': ['items/2/affects/0/decision/review', 'garden', 'id'],
  'decision.itemId': ['items/2/affects/0/decision/itemId', `${ITEMS} added-1`, 'responses/1/itemId', 'answers.json'],
  'item.answers': ['items/0/answers/0', 'comment-1', 'comments/0/id', 'answers.json'],
  'answer.review': ['items/2/answers/0/review', 'garden', 'id'],
  'answer.id': ['items/2/answers/0/id', 'proposal-1', 'proposals/0/id', 'answers.json'],
};

const IN_FEEDBACK = {
  'review.id': ['review/id', 'garden garden-2', 'id'],
  'verdictSet.value': [AGREE, VERDICTS, AGREE],
  'summary.byVerdict': ['summary/byVerdict/agree#key', 'agree', AGREE, 'answers.json'],
  'response.itemId': ['responses/1/itemId', ITEMS, 'items/1/id'],
  'response.sectionId': ['responses/1/sectionId', 'fence moves', 'sections/1/id'],
  'response.verdict': ['responses/0/verdict', `${VERDICTS} unset`, AGREE, 'answers.json'],
  'added.verdict': ['addedItems/0/verdict', `${VERDICTS} unset`, AGREE, 'answers.json'],
  'layerVerdict.verdict': ['layerVerdicts/0/verdict', VERDICTS, AGREE, 'answers.json'],
  'layerVerdict.stepId': ['layerVerdicts/0/stepId', 'pick pay', 'items/0/id'],
  'layerVerdict.entryId': ['layerVerdicts/0/entryId', 'stock', 'items/0/step/outcomes/0/system/0/id'],
  'choice.sectionId': ['choices/0/sectionId', 'fence', 'sections/0/id'],
  'choice.itemId': ['choices/0/itemId', 'hedge wall', 'items/2/id'],
  'choice.recommended': ['choices/0/recommended/itemId', ITEMS, 'items/2/id'],
  'request.itemId': ['requests/0/itemId', `${ITEMS} added-1`, 'items/3/id'],
  'comment.diagram': ['comments/0/diagram', DIAGRAMS, 'diagrams/0/id'],
  'comment.box': ['comments/0/node', BOXES, `${BOX}/id`],
  'proposal.diagram': ['proposals/0/diagram', DIAGRAMS, 'diagrams/0/id'],
  'proposal.box': ['proposals/0/node', BOXES, 'diagrams/0/nodes/2/id'],
  'picture.on': ['pictures/0/on', `${ITEMS} added-1 comment-1`, 'responses/1/itemId', 'answers.json'],
  'picture.screen': ['pictures/0/screen', SCREENS, 'flow/screens/1/id'],
  gaps: ['gaps/0', `${ITEMS} added-1 pick/stock`, 'responses/1/itemId', 'answers.json'],
};

const GROUPS = [
  ['first.json', IN_A_REVIEW, {}],
  ['second.json', IN_A_LATER_ROUND, ROUNDS, /^answers\.json mentions ".+"\. Feedback is never rewritten/],
  ['answers.json', IN_FEEDBACK, ROUNDS, /^Feedback is the record of a person's answers/],
];

it('has a case for every kind of reference', () => {
  expect(Object.keys({ ...IN_A_REVIEW, ...IN_A_LATER_ROUND }).sort()).toEqual(Object.keys(REVIEW_USES).sort());
  expect(Object.keys(IN_FEEDBACK).sort()).toEqual(Object.keys(FEEDBACK_USES).sort());
});

it.each(GROUPS)('points each case in %s at a reference of its own kind', (name, cases) => {
  const document = readDocument(name, asText(ROUNDS[name]));
  const written = [...referencesOf(memoryWorkspace(ROUNDS), document)].map(
    ({ use, place }) => `${use} ${document.pathOf(place).join('/')}${place.part ? '#key' : ''}`,
  );
  expect(written).toEqual(expect.arrayContaining(Object.entries(cases).map(([use, [path]]) => `${use} ${path}`)));
});

it('starts from files without a problem', async () => {
  await given(ROUNDS);
  for (const [name, content] of Object.entries(ROUNDS)) expect(await faultsIn(content, name)).toEqual([]);
});

describe.each(GROUPS)('in %s', (name, cases, around, refusal) => {
  describe.each(Object.entries(cases))('%s', (_, [path, offered, definition, definedIn = 'first.json']) => {
    const text = asText(ROUNDS[name]);
    const written = textIn(text, rangeAt(text, path));

    it('is completed', async () => {
      await given(around);
      expect(await labels(writing(text, path, '"‸"'), name)).toEqual(offered.split(' '));
      const start = written.slice(0, 2);
      for (const typed of ['‸', '"‸"', '"‸', `"${start}‸"`, `"${start}‸`, `"${start}‸x"`, `${start}‸`]) {
        expect(await accepted(writing(text, path, typed), written, name), typed).toBe(text);
      }
    });

    it('is not completed to an old name while a new one is typed', async () => {
      await given(around);
      const lookalikes = [written[0] + written.slice(2), `${written}2`];
      for (const fresh of ['quince', ...lookalikes]) {
        expect(await labels(writing(text, path, `"${fresh}‸"`), name), fresh).toEqual([]);
      }
    });

    it('leads to its definition', async () => {
      await given(around);
      expect(await asked('definition', pointing(text, path), { name })).toEqual([locationAt(definedIn, definition)]);
    });

    it(refusal ? 'is not renamed, for the sake of the answers' : 'is renamed with all its uses', async () => {
      await given(around);
      const renaming = renamed(pointing(text, path), 'fresh', name);
      if (refusal) return expect(renaming).rejects.toThrow(refusal);
      const uses = new RegExp(`(?<!"label": ")(?<=[":])${written.split(':').at(-1)}(?=")`, 'g');
      expect(await renaming).toEqual({ [name]: text.replace(uses, 'fresh') });
      expect(await faultsIn(server.text(name).replace(uses, 'fresh'), name)).toEqual([]);
    });
  });
});
