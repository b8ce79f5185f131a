import { type Static, Type } from '@sinclair/typebox';
import { LIMITS } from '../base/limits.ts';
import { PROTOCOLS } from '../base/protocol.ts';
import {
  choice,
  constant,
  dateTime,
  dictionary,
  id,
  list,
  optional,
  patterned,
  reference,
  shape,
  text,
  textOrNull,
  whole,
  words,
} from './builders.ts';
import { Affects, Approval, VerdictSet } from './common.ts';

const note = optional(textOrNull("The reviewer's own words, or null.", LIMITS.note));
const verdict = reference(text('A value from "verdictSet", or "unset" when no answer was given.'));
const itemTitle = words("The item's title, as the review has it.", LIMITS.title);
const diagram = reference(text('The id of the diagram, or "user-flow".'));
const nth = optional(whole('The arrow\'s place in the diagram\'s "edges", from 0, where two boxes have several.', 0));
const label = words('The box or arrow in words, so that this reads without the review.', 600);

function numbered(prefix: string) {
  return patterned(`The id of this ${prefix}.`, new RegExp(`^${prefix}-[0-9]{1,4}$`), `like "${prefix}-1"`);
}

const Response = shape('response', 'The answer to one item.', {
  itemId: reference(id('The item that is answered.')),
  title: itemTitle,
  verdict: reference(text('A value from "verdictSet", or "unset". An approval takes "approve", "decline" or "unset".')),
  note,
  sectionId: optional(reference(id("The item's section."))),
  sectionKind: optional(
    choice('section kind', 'The kind of that section.', { challenge: 'A doubt: agreeing says that it is real.' }),
  ),
  sectionLabel: optional(text('The heading of that section.', 120)),
  ref: optional(text('The item\'s "ref".', 300)),
  affects: optional(list('The earlier answers that the item quoted.', Affects)),
  approval: optional(Approval),
});

const AddedItem = shape('added item', 'Something that the reviewer raised unasked.', {
  id: patterned('The id that the next round keeps.', /^added-[a-z0-9][a-z0-9._-]{0,56}$/, 'like "added-1"'),
  title: words('The point, in a line.', LIMITS.title),
  body: optional(text('The detail.', LIMITS.note)),
  sectionLabel: optional(text('The heading that it was added under.', 120)),
  verdict,
  note,
});

const LayerVerdict = shape('layer verdict', 'The answer to one system or data entry of a step.', {
  id: patterned(
    'The step and the entry: "<step>/<entry>".',
    /^[a-z0-9][a-z0-9._-]{0,63}\/[a-z0-9][a-z0-9._-]{0,63}$/,
    'two ids joined by "/", such as "pay/card-check"',
  ),
  stepId: reference(text('The item that holds the step.')),
  entryId: reference(text('The entry that is judged.')),
  stepTitle: words("That item's title."),
  layer: choice('layer', 'The list that the entry is in.', { system: 'What runs.', data: 'What is stored.' }),
  outcome: textOrNull("The label of the entry's outcome, or null."),
  entry: words('The entry in words.'),
  verdict: reference(text('A value from "verdictSet".')),
  note,
});

const Picture = shape('picture', 'A picture that the reviewer attached.', {
  id: numbered('picture'),
  on: reference(text('The response, added item or comment that it belongs to.')),
  onTitle: text('The title or label of that.'),
  screen: optional(reference(text("Set when this is the reviewer's own screenshot of a screen."))),
  type: choice('picture type', 'The format of "data".', {
    'image/png': 'PNG.',
    'image/jpeg': 'JPEG.',
    'image/webp': 'WebP.',
  }),
  width: whole('Its width in pixels.', 1, LIMITS.imageSide),
  height: whole('Its height in pixels.', 1, LIMITS.imageSide),
  data: text('The picture in base64. At most 1 MiB.', 1_400_000),
});

const Proposal = shape('proposal', 'A change to a diagram that the reviewer proposes.', {
  id: numbered('proposal'),
  diagram,
  op: choice('change', 'What to change.', {
    rename: 'Give the box "node" the label "text".',
    'remove-node': 'Remove the box "node" and its arrows.',
    'add-node': 'Add a box labelled "text" after the box "from".',
    'add-edge': 'Draw an arrow between "from" and "to".',
    'remove-edge': 'Remove the arrow between "from" and "to".',
    'relabel-edge': 'Give the arrow between "from" and "to" the label "text".',
  }),
  node: optional(reference(text('The box to rename or remove.'))),
  from: optional(reference(text('The box that the arrow leaves, or that a new box follows.'))),
  to: optional(reference(text('The box that the arrow points at.'))),
  nth,
  text: optional(text('The new label.', 300)),
  label,
  why: optional(text("The reviewer's reason.", LIMITS.note)),
});

const Comment = shape('comment', 'A remark on one box or one arrow.', {
  id: numbered('comment'),
  diagram,
  node: optional(reference(text('The box that it is on.'))),
  edge: optional(
    shape('arrow', 'The arrow that it is on.', {
      from: reference(text('The box that the arrow leaves.')),
      to: reference(text('The box that the arrow points at.')),
      nth,
    }),
  ),
  label,
  note: words("The reviewer's own words.", LIMITS.note),
});

const Request = shape('request', 'Something that the reviewer needs before judging.', {
  itemId: reference(id('The item that it is about.')),
  title: itemTitle,
  kind: choice('kind of request', 'What is asked for.', {
    example: 'A real example.',
    explain: 'The same thing in other words.',
  }),
  note,
});

const Choice = shape('choice', 'The pick in one choose-one section.', {
  sectionId: reference(id('The section.')),
  sectionLabel: words('Its heading.', 120),
  itemId: reference(textOrNull('The option that was picked, or null.')),
  title: textOrNull("That option's title, or null.", LIMITS.title),
  recommended: optional(
    shape('recommendation', 'The option that the agent recommended.', {
      itemId: reference(text('Its id.')),
      title: text('Its title.'),
    }),
  ),
  followedRecommendation: optional(
    Type.Unsafe<boolean | null>({
      description: 'Whether the pick is the recommended option. Null without a pick.',
      type: ['boolean', 'null'],
    }),
  ),
});

const Summary = shape('summary', 'Counts of the responses. The checker recounts them.', {
  total: whole('All responses.', 0),
  answered: whole('Responses with a verdict.', 0),
  unset: whole('Responses without one.', 0),
  added: whole('Items that the reviewer added.', 0),
  byVerdict: dictionary('Responses for each verdict.', whole('How many got this verdict.', 0)),
});

export const Feedback = shape('feedback', "A person's answers to a review. It reads without that review.", {
  protocol: constant('Marks this file as feedback.', PROTOCOLS.feedback),
  schemaVersion: constant('The version of the format.', 1),
  review: shape('answered review', 'The review that this answers.', {
    id: reference(id('Its id.')),
    title: words('Its title.', 200),
    schemaVersion: optional(whole('The version of its format.', 1)),
  }),
  respondedAt: optional(dateTime('When the answers were sent.')),
  via: optional(
    choice('way of answering', 'How the answers were given.', {
      page: 'In a form.',
      chat: "In the agent's chat, and then written down.",
    }),
  ),
  respondent: optional(
    shape('respondent', 'Who answered, if they chose to say.', {
      name: optional(text('Their name.', LIMITS.name)),
      role: optional(text('Their role.', LIMITS.name)),
    }),
  ),
  verdictSet: VerdictSet,
  responses: list('One entry for every item, answered or not.', Response),
  choices: optional(list('One entry for every choose-one section, picked or not.', Choice)),
  addedItems: optional(list('What the reviewer raised unasked.', AddedItem)),
  layerVerdicts: optional(list('Answers to single system and data entries.', LayerVerdict)),
  requests: optional(list('Requests for an example or another explanation.', Request)),
  comments: optional(list('Remarks on boxes and arrows.', Comment)),
  proposals: optional(list('Proposed changes to diagrams, in order.', Proposal, { maxItems: LIMITS.proposals })),
  pictures: optional(list('Attached pictures.', Picture, { maxItems: LIMITS.pictures })),
  summary: Summary,
  gaps: optional(
    list('What is unanswered or refused. The checker recounts this.', reference(text('The id of one answer.'))),
  ),
});

export type Response = Static<typeof Response>;
export type AddedItem = Static<typeof AddedItem>;
export type LayerVerdict = Static<typeof LayerVerdict>;
export type Picture = Static<typeof Picture>;
export type Proposal = Static<typeof Proposal>;
export type Comment = Static<typeof Comment>;
export type Request = Static<typeof Request>;
export type Choice = Static<typeof Choice>;
export type Summary = Static<typeof Summary>;
export type Feedback = Static<typeof Feedback>;
