import { type Static, Type } from '@sinclair/typebox';
import { LIMITS } from '../base/limits.ts';
import { PROTOCOLS } from '../base/protocol.ts';
import {
  choice,
  constant,
  dateTime,
  dictionary,
  flag,
  id,
  list,
  optional,
  patterned,
  reference,
  shape,
  text,
  whole,
  words,
} from './builders.ts';
import { Affects, Approval, Example, tone, VerdictSet } from './common.ts';
import { Diagram } from './diagrams.ts';
import { Flow, Step } from './flow.ts';

const tokens = (description: string) => whole(description, 0, 1e12);

const Usage = shape('usage record', "What writing this review used, from the agent's own log. Never an estimate.", {
  status: choice('status', 'How complete the numbers are.', {
    unavailable: 'There are no numbers. Give a "reason".',
    measured: 'Everything was counted.',
    partial: 'Some work is not counted. Give a "reason".',
  }),
  reason: optional(words('Why numbers are missing.', 300)),
  scope: words('Which work the numbers cover.', 300),
  source: shape('usage source', 'Where the numbers were read.', {
    host: words('The program that ran the agent.', 80),
    method: choice('method', 'How they were read.', { 'session-transcript': "From the agent's log." }),
    since: dateTime('When counting began.'),
    capturedAt: dateTime('When the log was read.'),
  }),
  models: optional(
    list(
      'The models that were called.',
      patterned('A model name.', /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/, 'up to 64 letters, digits, ".", "_" or "-"'),
      { maxItems: 10 },
    ),
  ),
  calls: optional(whole('The number of model calls.', 1, 1e6)),
  tokens: optional(
    shape('token count', 'Four counts that do not overlap.', {
      input: tokens('Tokens sent, other than cached ones.'),
      output: tokens('Tokens that the model wrote.'),
      cacheRead: tokens('Tokens read from the cache.'),
      cacheWrite: tokens('Tokens written to the cache.'),
    }),
  ),
});

const Brief = shape('brief', 'What to know before judging.', {
  question: optional(text('The one thing to decide, as a question.', 300)),
  explains: optional(text('The background.', 1200)),
  highlights: optional(
    shape('highlight list', 'What should stand out.', {
      nodes: optional(list('Boxes to mark.', reference(text('A box id, "screen:<id>" or "step:<item id>".', 128)))),
      screens: optional(list('Screens to mark.', reference(id('A screen id.')))),
    }),
  ),
  recommendation: optional(text('What the agent would do.', 1200)),
  examples: optional(list('How others solved it.', Example)),
  risks: optional(list('What could go wrong.', text('One risk.', 400))),
});

const Field = shape('field', 'A labelled fact that items can give.', {
  key: patterned(
    'The name that items use under "fields".',
    /^[a-z][a-z0-9_]{0,23}$/,
    'up to 24 small letters, digits or "_", starting with a letter',
  ),
  label: words('The name that is shown.', 40),
  tone: optional(tone('How the field is marked.')),
});

const Section = shape('section', 'A group of items.', {
  id: id('The name that items use in "sectionId".'),
  label: words('The heading.', 120),
  description: optional(text('A few words under the heading.', 600)),
  kind: optional(
    choice('section kind', 'Changes what the answers mean.', {
      challenge: "The agent's own doubts. Agreeing says that the concern is real, and keeps it open.",
    }),
  ),
  mode: optional(
    choice('mode', 'How the items are answered.', {
      'judge-each': 'Each item gets its own verdict. This is the default.',
      'choose-one': 'The items are options, and the reviewer picks one.',
    }),
  ),
  recommended: optional(
    shape('recommendation', 'In a choose-one section: the option that the agent would pick.', {
      itemId: reference(id('One of the items of this section.')),
      why: words('The reason.', 600),
    }),
  ),
  diagram: optional(
    shape('Mermaid diagram', 'No longer accepted. Draw it under the review\'s "diagrams".', {
      kind: choice('diagram language', 'The language of "source".', { mermaid: 'Mermaid.' }),
      source: words('The Mermaid text.'),
    }),
  ),
});

const ProposalOutcome = shape(
  'answer',
  "A comment's or proposal's id, or an object that says what became of a proposal.",
  {
    review: reference(text('The id of the review that the proposal was made on.')),
    id: reference(
      patterned('The id of the proposal.', /^proposal-[0-9]{1,4}$/, 'the id of a proposal, such as "proposal-1"'),
    ),
    outcome: choice('outcome', "What this round's diagram shows.", {
      question: 'The agent has a question first. Ask it in "why".',
      drawn: 'The change is drawn as proposed.',
      'drawn-differently': 'It is drawn in another way. Say "why".',
      'not-drawn': 'It is not drawn. Say "why".',
    }),
    why: optional(text('The reason or the question. Required unless it is drawn.')),
  },
);

const Answer = Type.Unsafe<string | ProposalOutcome>({
  ...ProposalOutcome,
  type: ['string', 'object'],
  refers: true,
  pattern: '^(comment|proposal)-[0-9]{1,4}$',
  expects: 'the id of a comment or proposal, such as "comment-1" or "proposal-2"',
});

const Item = shape('item', 'One thing to judge.', {
  id: id('The name that feedback uses for this item. Keep it in later rounds.'),
  sectionId: optional(reference(text('The section that the item is shown in.'))),
  title: words('The statement to judge.', LIMITS.title),
  summary: optional(text('One plain sentence, shown first.', 300)),
  body: optional(text('The detail behind the summary, in Markdown.', 4000)),
  step: optional(Step),
  examples: optional(list('Real cases that show what is meant.', Example, { maxItems: 5 })),
  approval: optional(Approval),
  answers: optional(list('The comments and proposals of the round before that this item answers.', Answer)),
  reply: optional(words('What the agent did about the answer that this item got last round.', 2000)),
  affects: optional(list('Earlier answers that this item bears on.', Affects)),
  fields: optional(
    dictionary('Values for the review\'s "fields", by key.', text('The value of this field.', 2000), {
      title: 'field list',
    }),
  ),
  ref: optional(text('Where the item comes from: a path:line, a ticket or a heading.', 300)),
});

export const Review = shape('review', 'What an agent asks a person to judge.', {
  protocol: constant('Marks this file as a review.', PROTOCOLS.review),
  schemaVersion: constant('The version of the format.', 1),
  id: id('The name that feedback and later rounds use for this review. Each round has its own.'),
  continues: optional(reference(id('The id of the round before this one.'))),
  title: words('What is being reviewed.', 200),
  subtitle: optional(text('A line under the title.', 400)),
  intro: optional(text('An introduction, in Markdown.')),
  ask: optional(text('What the agent needs from the reviewer. It is shown first.', 600)),
  afterwards: optional(text('What the agent will do with the answers.', 600)),
  audience: optional(text('Who the review is written for.', 120)),
  createdAt: optional(dateTime('When the review was written.')),
  createdBy: optional(
    shape('author', 'Who wrote the review.', {
      agent: optional(text('The agent.', 80)),
      model: optional(text('The model behind it.', 80)),
      note: optional(text('Anything else about its origin.', 300)),
    }),
  ),
  usage: optional(Usage),
  brief: optional(Brief),
  focus: optional(reference(text('The diagram that opens first: a diagram id, or "user-flow".', 64))),
  verdictSet: VerdictSet,
  fields: optional(list('Labelled facts that items can give, such as "Expected" or "Risk".', Field, { maxItems: 8 })),
  allowAddedItems: optional(flag('Whether the reviewer may add items of their own. True by default.')),
  addNoun: optional(text('What an added item is called: "test", "step". "item" by default.', 40)),
  sections: optional(list('Groups of items.', Section)),
  flow: optional(Flow),
  items: list('The things to judge.', Item, { minItems: 1 }),
  diagrams: optional(list('Flowcharts, and system, sequence and database diagrams.', Diagram)),
});

export type Usage = Static<typeof Usage>;
export type Brief = Static<typeof Brief>;
export type Field = Static<typeof Field>;
export type Section = Static<typeof Section>;
export type ProposalOutcome = Static<typeof ProposalOutcome>;
export type Item = Static<typeof Item>;
export type Review = Static<typeof Review>;
