import { groupBy } from '../../base/collections.ts';
import { quote } from '../../base/text/words.ts';
import { at, keyAt } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import type { Item, Response, Section } from '../../schema/types.ts';
import { findDiagram } from '../diagrams/user-flow.ts';
import { itemsById } from '../review.ts';
import type { FeedbackContext } from './context.ts';
import { feedbackScopesOf } from './feedback-scopes.ts';
import { mayBeStep, NO_ANSWER, type ReviewScopes, scopesOf } from './review-scopes.ts';
import { otherReviews } from './round-uses.ts';
import { among, builtIn, holderOf, narrowed, type Scope, UNKNOWN_SCOPE, type Use, union } from './scope.ts';

const APPROVAL_ANSWERS = union(builtIn('verdict', { approve: 'Approved', decline: 'Declined' }), NO_ANSWER);

function inReview({ asked }: FeedbackContext, pick: (scopes: ReviewScopes) => Scope | undefined): Scope {
  return (asked && pick(scopesOf(asked))) ?? UNKNOWN_SCOPE;
}

function boxesIn(context: FeedbackContext, diagramId: string): Scope {
  const diagram = context.asked && findDiagram(context.asked.value, diagramId);
  return inReview(context, (scopes) => diagram && scopes.boxesIn(diagram));
}

/** The verdicts that a response may have. The review, if known, decides whether the question was an approval. */
export function vocabularyOf({ document, asked }: FeedbackContext): (response: Response) => Scope {
  const verdicts = union(feedbackScopesOf(document).verdicts, NO_ANSWER);
  return (response) => {
    const question: Pick<Item, 'approval'> = (asked && itemsById(asked.value).get(response.itemId)) || response;
    if (!isSound(question, 'approval')) return UNKNOWN_SCOPE;
    return question.approval ? APPROVAL_ANSWERS : verdicts;
  };
}

/** Every reference that feedback can make. Most lead into its review. */
export const FEEDBACK_USES: Record<string, Use<FeedbackContext>> = {
  'review.id': {
    noun: 'review',
    find: (context) => [[at(context.feedback.review, 'id'), otherReviews(context)]],
  },
  'verdictSet.value': {
    noun: 'verdict',
    find: (context) =>
      context.feedback.verdictSet.options.map((option) => [at(option, 'value'), inReview(context, (s) => s.verdicts)]),
  },
  'summary.byVerdict': {
    noun: 'verdict',
    find({ document, feedback }) {
      const { byVerdict } = feedback.summary;
      const scope = union(feedbackScopesOf(document).verdicts, NO_ANSWER);
      return Object.keys(byVerdict).map((key) => [keyAt(byVerdict, key), scope]);
    },
  },
  'response.itemId': {
    noun: 'item',
    unknown: 'no-unknown-responses',
    find: (context) =>
      context.feedback.responses.map((r) => [at(r, 'itemId'), inReview(context, (s) => s.items), 'in the review']),
  },
  'response.sectionId': {
    noun: 'section',
    find: (context) =>
      context.feedback.responses.map((r) => [at(r, 'sectionId'), inReview(context, (s) => s.sections)]),
  },
  'response.verdict': {
    noun: 'verdict',
    unknown: 'verdicts-in-vocabulary',
    find(context) {
      const vocabulary = vocabularyOf(context);
      return context.feedback.responses.map((response) => {
        const scope = vocabulary(response);
        return [at(response, 'verdict'), scope, scope === APPROVAL_ANSWERS ? 'for an approval' : 'in "verdictSet"'];
      });
    },
  },
  'added.verdict': {
    noun: 'verdict',
    unknown: 'verdicts-in-vocabulary',
    find({ document, feedback }) {
      const scope = union(feedbackScopesOf(document).verdicts, NO_ANSWER);
      return feedback.addedItems?.map((item) => [at(item, 'verdict'), scope, 'in "verdictSet"']) ?? [];
    },
  },
  'layerVerdict.verdict': {
    noun: 'verdict',
    unknown: 'layer-verdicts-in-vocabulary',
    find({ document, feedback }) {
      const excluded = {
        names: NO_ANSWER.names,
        why: 'is no verdict for an entry: one that was not judged is left out',
      };
      const scope = { ...feedbackScopesOf(document).verdicts, excluded };
      return feedback.layerVerdicts?.map((layer) => [at(layer, 'verdict'), scope, 'in "verdictSet"']) ?? [];
    },
  },
  'layerVerdict.stepId': {
    noun: 'step',
    unknown: 'layer-verdicts-echo-the-review',
    find(context) {
      if (!context.feedback.layerVerdicts) return [];
      const steps = inReview(context, (scopes) =>
        narrowed(scopes.items, mayBeStep, 'has no "step", and so no entries'),
      );
      return context.feedback.layerVerdicts.map((layer) => [at(layer, 'stepId'), steps, 'in the review']);
    },
  },
  'layerVerdict.entryId': {
    noun: 'system or data entry',
    unknown: 'layer-verdicts-echo-the-review',
    find: (context) =>
      context.feedback.layerVerdicts?.map((layer) => {
        const entries = inReview(context, (scopes) => {
          const step = holderOf<Item>(scopes.items, layer.stepId)?.step;
          return step && scopes.entriesIn(step);
        });
        return [at(layer, 'entryId'), entries, `in the step ${quote(layer.stepId)}`];
      }) ?? [],
  },
  'choice.sectionId': {
    noun: 'choose-one section',
    unknown: 'every-choice-recorded',
    find(context) {
      const isChoice = (section: Section) => section.mode === 'choose-one' || !isSound(section, 'mode');
      const sections = inReview(context, (scopes) =>
        narrowed(scopes.sections, isChoice, 'is not a choose-one section'),
      );
      return context.feedback.choices?.map((choice) => [at(choice, 'sectionId'), sections, 'in the review']) ?? [];
    },
  },
  'choice.itemId': {
    noun: 'option',
    unknown: 'every-choice-recorded',
    find(context) {
      const { choices = [] } = context.feedback;
      const all = choices.length > 0 ? (context.asked?.value.items ?? []) : [];
      // An item whose section was refused may belong to any.
      const bySection = groupBy(all, (item) => (isSound(item, 'sectionId') ? item.sectionId : null));
      return choices.map((choice) => {
        const ids = [choice.sectionId, null].flatMap((key) => bySection.get(key) ?? []).map(({ id }) => id);
        const options = inReview(context, ({ items, sections }) =>
          holderOf<Section>(sections, choice.sectionId)?.mode === 'choose-one'
            ? among(items, ids, `is not an option of the section ${quote(choice.sectionId)}`, true)
            : undefined,
        );
        return [at(choice, 'itemId'), options, 'in that section'];
      });
    },
  },
  'choice.recommended': {
    noun: 'option',
    find: (context) =>
      (context.feedback.choices ?? [])
        .flatMap((choice) => choice.recommended ?? [])
        .map((recommended) => [at(recommended, 'itemId'), inReview(context, (s) => s.items)]),
  },
  'request.itemId': {
    noun: 'item',
    unknown: 'requests-resolve',
    find(context) {
      if (!context.feedback.requests) return [];
      const items = inReview(context, (scopes) => union(scopes.items, feedbackScopesOf(context.document).added));
      return context.feedback.requests.map((request) => [at(request, 'itemId'), items, 'in the review']);
    },
  },
  'comment.diagram': {
    noun: 'diagram',
    unknown: 'comments-resolve',
    find: (context) =>
      context.feedback.comments?.map((c) => [at(c, 'diagram'), inReview(context, (s) => s.drawn), 'in the review']) ??
      [],
  },
  'comment.box': {
    noun: 'box',
    unknown: 'comments-resolve',
    *find(context) {
      for (const comment of context.feedback.comments ?? []) {
        const places = comment.edge ? [at(comment.edge, 'from'), at(comment.edge, 'to')] : [at(comment, 'node')];
        for (const place of places)
          yield [place, boxesIn(context, comment.diagram), `in the diagram ${quote(comment.diagram)}`];
      }
    },
  },
  'proposal.diagram': {
    noun: 'diagram',
    unknown: 'proposals-fit-the-diagram',
    find: (context) =>
      context.feedback.proposals?.map((p) => [at(p, 'diagram'), inReview(context, (s) => s.drawn), 'in the review']) ??
      [],
  },
  'proposal.box': {
    noun: 'box',
    *find(context) {
      for (const proposal of context.feedback.proposals ?? []) {
        for (const key of ['node', 'from', 'to'] as const)
          yield [at(proposal, key), boxesIn(context, proposal.diagram)];
      }
    },
  },
  'picture.on': {
    noun: 'response, added item or comment',
    unknown: 'pictures-are-pictures',
    find({ document, feedback }) {
      if (!feedback.pictures) return [];
      const scope = union(feedbackScopesOf(document).answers, feedbackScopesOf(document).comments);
      return feedback.pictures.map((picture) => [at(picture, 'on'), scope]);
    },
  },
  'picture.screen': {
    noun: 'screen',
    unknown: 'pictures-are-pictures',
    find: (context) =>
      context.feedback.pictures?.map((p) => [at(p, 'screen'), inReview(context, (s) => s.screens), 'in the review']) ??
      [],
  },
  gaps: {
    noun: 'answer',
    find({ document, feedback }) {
      const scope = union(feedbackScopesOf(document).answers, feedbackScopesOf(document).layerVerdicts);
      return feedback.gaps?.map((_, index, list) => [at(list, index), scope]) ?? [];
    },
  },
};
