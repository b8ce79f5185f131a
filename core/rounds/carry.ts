// What a next round starts from: each open point as an item, with a placeholder for all that the agent must say.
import { UNSET } from '../protocol.ts';
import { itemsById } from '../review.ts';
import type { Comment, Feedback, Item, Proposal, Review } from '../schema/types.ts';
import { placeholder } from '../text/placeholder.ts';
import { isBlank, shorten } from '../text/words.ts';

const MOST_EXAMPLES = 5;
/** Leaves room for the placeholder's own words within the limit of a `reply`. */
const LONGEST_QUOTE = 1800;

/** An answered or added item as the next round asks it again. Undefined if there is no such item. */
export function carriedItem(review: Review, feedback: Feedback, itemId: string): Item | undefined {
  const earlier = itemsById(review).get(itemId) ?? addedAsItem(review, feedback, itemId);
  if (!earlier) return undefined;
  const { reply: _reply, answers: _answers, ...item }: Item = structuredClone(earlier);
  const requested = (kind: string) => feedback.requests?.some((one) => one.itemId === itemId && one.kind === kind);

  if (requested('explain')) item.summary = placeholder(`say this in other words: ${item.summary ?? item.title}`);
  if (requested('example')) {
    const example = {
      name: placeholder('who or what solved this'),
      what: placeholder('what they did'),
      source: placeholder('a web address to check it at'),
    };
    item.examples = [...(item.examples ?? []).slice(0, MOST_EXAMPLES - 1), example];
  }
  if (item.approval) item.approval.expiresAt = placeholder('a new end for this approval, in UTC');
  const said = shorten(whatWasSaid(feedback, itemId).join(' '), LONGEST_QUOTE);
  return { ...item, reply: placeholder(`what you did about it. ${said}`) };
}

function addedAsItem(review: Review, feedback: Feedback, id: string): Item | undefined {
  const added = feedback.addedItems?.find((item) => item.id === id);
  if (!added) return undefined;
  const section = review.sections?.find(({ label }) => label === added.sectionLabel);
  // Among options or doubts, an answer to it would mean something else.
  const isPlain = section && section.mode !== 'choose-one' && !section.kind;
  return { id, ...(isPlain && { sectionId: section.id }), title: added.title, ...(added.body && { body: added.body }) };
}

const quoting = (words: string | null | undefined) => (isBlank(words) ? '.' : `: “${words?.trim()}”`);

function whatWasSaid(feedback: Feedback, itemId: string): string[] {
  const judged = (subject: string, { verdict, note }: { verdict: string; note?: string | null }) => {
    const label = feedback.verdictSet.options.find(({ value }) => value === verdict)?.label ?? verdict;
    const deed = verdict === UNSET ? `left ${subject} unanswered` : `answered ${subject} with “${label}”`;
    return `The reviewer ${deed}${quoting(note)}`;
  };
  const { responses, addedItems = [], layerVerdicts = [], requests = [] } = feedback;
  const wishes = { example: 'an example', explain: 'another explanation' };
  return [
    ...responses.filter((response) => response.itemId === itemId).map((response) => judged('this', response)),
    ...addedItems
      .filter(({ id }) => id === itemId)
      .map((added) =>
        added.verdict === UNSET ? `The reviewer added this${quoting(added.note)}` : judged('their own item', added),
      ),
    ...layerVerdicts.filter(({ stepId }) => stepId === itemId).map((layer) => judged(`“${layer.entry}”`, layer)),
    ...requests
      .filter((request) => request.itemId === itemId)
      .map(({ kind, note }) => `They asked for ${wishes[kind]}${quoting(note)}`),
  ];
}

/** A new item with this `id`, which answers a comment or a proposal. */
export function answeringItem(feedback: Feedback, remark: Comment | Proposal, id: string): Item {
  const isProposal = 'op' in remark;
  const said = isProposal
    ? `proposed “${remark.op}” on “${remark.label}”${remark.text ? `, with the text “${remark.text}”` : ''}${quoting(remark.why)}`
    : `commented on “${remark.label}”${quoting(remark.note)}`;
  const outcome = placeholder('drawn, drawn-differently, not-drawn or question') as 'drawn';
  return {
    id,
    title: placeholder(`your answer to ${remark.id}, as a statement to judge`),
    body: placeholder(`what you did about it. The reviewer ${shorten(said, LONGEST_QUOTE)}`),
    answers: [isProposal ? { review: feedback.review.id, id: remark.id, outcome } : remark.id],
  };
}
