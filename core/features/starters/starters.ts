// Reviews to start from. Their only errors are their placeholders.

import { fillIn } from '../../base/json-template.ts';
import { PROTOCOLS } from '../../base/protocol.ts';
import { slugOf } from '../../base/text/slug.ts';
import { VERDICT_SETS } from '../../meaning/verdict-sets.ts';
import type { Item, Review } from '../../schema/types.ts';

export interface Starter {
  /** When to pick it. */
  purpose: string;
  content: Omit<Review, 'protocol' | 'schemaVersion' | 'id' | 'title'>;
}

function item(id: string, title: string, summary: string, sectionId?: string): Item {
  return { id, sectionId, title: fillIn(title), summary: fillIn(summary) };
}

const DOUBTS = { id: 'doubts', label: 'What could be wrong', kind: 'challenge' } as const;
const doubt = item('doubt-1', 'a doubt of your own', 'what follows if it is real', DOUBTS.id);

export const STARTERS: Record<string, Starter> = {
  decision: {
    purpose: 'Pick one of several options',
    content: {
      ask: 'Pick one option, and say whether the doubt is real.',
      afterwards: fillIn('what happens once it is decided'),
      brief: { question: fillIn('the question to decide'), explains: fillIn('why it comes up now') },
      verdictSet: VERDICT_SETS.decision,
      sections: [
        {
          id: 'options',
          label: 'Options',
          mode: 'choose-one',
          recommended: { itemId: 'option-a', why: fillIn('why you would pick it') },
        },
        DOUBTS,
      ],
      items: [
        item('option-a', 'the option that you recommend', 'what it gains and what it costs', 'options'),
        item('option-b', 'another option', 'what it gains and what it costs', 'options'),
        doubt,
      ],
    },
  },
  plan: {
    purpose: 'Agree on steps before the work starts',
    content: {
      ask: 'Judge each step, and add any that is missing.',
      afterwards: fillIn('what happens once it is agreed'),
      brief: { explains: fillIn('what the plan is meant to achieve') },
      verdictSet: VERDICT_SETS.decision,
      addNoun: 'step',
      sections: [{ id: 'steps', label: 'Steps' }, DOUBTS],
      items: [
        item('step-1', 'the first step', 'what is true once it is done', 'steps'),
        item('step-2', 'the next step', 'what is true once it is done', 'steps'),
        doubt,
      ],
    },
  },
  test: {
    purpose: 'Have a person try things and say what works',
    content: {
      intro: fillIn('where to test, and what to set up first'),
      ask: 'Try each case, and note what you saw where it differs.',
      verdictSet: VERDICT_SETS.test,
      fields: [
        { key: 'steps', label: 'Steps' },
        { key: 'expected', label: 'Expected', tone: 'positive' },
      ],
      addNoun: 'test',
      items: ['the usual case', 'a case that should be refused'].map((title, index) => ({
        id: `test-${index + 1}`,
        title: fillIn(title),
        fields: { steps: fillIn('what to do'), expected: fillIn('what should happen') },
      })),
    },
  },
  explain: {
    purpose: 'Explain something, and learn what stayed unclear',
    content: {
      ask: 'Say of each point whether it is clear.',
      brief: { explains: fillIn('the whole in two sentences') },
      verdictSet: VERDICT_SETS.explanation,
      addNoun: 'question',
      items: [
        item('point-1', 'what happens first', 'the point in plain words'),
        item('point-2', 'what follows from it', 'the point in plain words'),
      ],
      diagrams: [
        {
          id: 'overview',
          kind: 'flowchart',
          title: 'Overview',
          nodes: [
            { id: 'start', kind: 'start' },
            { id: 'first', kind: 'process', label: fillIn('point 1, in short'), step: 'point-1' },
            { id: 'second', kind: 'process', label: fillIn('point 2, in short'), step: 'point-2' },
            { id: 'end', kind: 'end' },
          ],
          edges: [
            { from: 'start', to: 'first' },
            { from: 'first', to: 'second' },
            { from: 'second', to: 'end' },
          ],
        },
      ],
    },
  },
  flow: {
    purpose: 'Click through screens and judge each step',
    content: {
      ask: 'Click through the flow, and judge each step.',
      verdictSet: VERDICT_SETS.decision,
      addNoun: 'step',
      flow: {
        start: 'first',
        screens: [
          {
            id: 'first',
            title: fillIn('the first screen'),
            blocks: [
              { type: 'heading', text: fillIn('its heading') },
              { type: 'button', id: 'continue', label: fillIn('its button') },
            ],
          },
          {
            id: 'done',
            title: fillIn('the last screen'),
            end: true,
            blocks: [{ type: 'text', text: fillIn('what it says') }],
          },
        ],
      },
      items: [
        {
          id: 'step-1',
          title: fillIn('what the person does'),
          step: {
            goal: fillIn('what they want'),
            from: 'first',
            on: 'continue',
            outcomes: [
              { label: 'It works', effect: fillIn('what happens'), to: 'done' },
              { label: 'It fails', effect: fillIn('what goes wrong'), to: 'first', canNow: fillIn('the way on') },
            ],
          },
        },
      ],
    },
  },
  backlog: {
    purpose: 'Sort work into now, later and never',
    content: {
      ask: 'Say of each task when it should be done.',
      afterwards: fillIn('what happens to the tasks marked "Now"'),
      verdictSet: VERDICT_SETS.priority,
      fields: [{ key: 'effort', label: 'Effort' }],
      addNoun: 'task',
      items: ['a task', 'another task'].map((title, index) => ({
        ...item(`task-${index + 1}`, title, 'who gains, and what'),
        fields: { effort: fillIn('how long it takes') },
      })),
    },
  },
  findings: {
    purpose: 'Report what a review of work found',
    content: {
      ask: 'Say of each finding what is to be done about it.',
      brief: { explains: fillIn('what was reviewed, and against what') },
      verdictSet: VERDICT_SETS.findings,
      fields: [
        { key: 'class', label: 'Class' },
        { key: 'criterion', label: 'Criterion' },
        { key: 'evidence', label: 'Evidence' },
        { key: 'risk', label: 'Risk', tone: 'caution' },
        { key: 'outcome', label: 'Required outcome', tone: 'positive' },
        { key: 'remedy', label: 'Possible remedy' },
      ],
      addNoun: 'finding',
      items: [
        {
          id: 'finding-1',
          title: fillIn('what must change before the work is accepted'),
          fields: {
            class: 'BLOCKER',
            criterion: fillIn('the requirement that it breaks'),
            evidence: fillIn('what shows it'),
            risk: fillIn('the harm if it stays'),
            outcome: fillIn('what must be true afterwards'),
            remedy: fillIn('one way to get there, if you know one'),
          },
        },
        { id: 'finding-2', title: fillIn('what you could not tell'), fields: { class: 'QUESTION' } },
        { id: 'finding-3', title: fillIn('what is worth knowing, and blocks nothing'), fields: { class: 'NOTE' } },
      ],
    },
  },
};

/** Readable, and with a random end: files find each other by id, so two reviews must never share one. */
export function freshId(words: string): string {
  return `${slugOf(words) || 'review'}-${crypto.randomUUID().slice(0, 6)}`;
}

export function startReview(content: Starter['content'], title?: string): Review {
  return {
    protocol: PROTOCOLS.review,
    schemaVersion: 1,
    id: freshId(title ?? ''),
    title: title?.trim() ?? fillIn('what is being reviewed'),
    ...content,
  };
}
