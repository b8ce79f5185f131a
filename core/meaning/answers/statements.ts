// The one model of what the reviewer said. The recap, what is open, the counts, the agent's text, the next round and
// the report all read feedback through it, so a new kind fails to compile wherever it is not handled.

import { groupBy, memoize } from '../../base/collections.ts';
import { isBlank } from '../../base/text/words.ts';
import type {
  AddedItem,
  Choice,
  Comment,
  Feedback,
  LayerVerdict,
  Picture,
  Proposal,
  Request,
  Response,
  Review,
} from '../../schema/types.ts';
import type { AnswerKey, AnswerKind } from './answer-keys.ts';
import type { Standing } from './derive.ts';
import { standingOf } from './derive.ts';
import { type PassageComment, passageCommentIn } from './passages.ts';

interface Common {
  /** The answer that it is part of. A request or a picture has the key of what it is on. */
  answerKey: AnswerKey;
  /** The id of what it is about: an item, a section, an entry of a step, or else its own. */
  id: string;
  title: string;
  /** The reviewer's own words. */
  words: string[];
  standing: Standing;
  /** Whether its question changed after it was answered. It then settles nothing. */
  isChanged?: boolean;
}

/** `said` is the entry in the feedback. `itemId` is the item that a later round keeps in order to carry it. */
export type Statement = Common &
  (
    | { kind: 'choice'; said: Choice }
    | { kind: 'item'; said: Response; itemId: string }
    | { kind: 'added'; said: AddedItem; itemId: string }
    | { kind: 'passage'; said: AddedItem; itemId: string; passage: PassageComment }
    | { kind: 'layer'; said: LayerVerdict; itemId: string }
    | { kind: 'request'; said: Request; itemId: string }
    | { kind: 'comment'; said: Comment }
    | { kind: 'proposal'; said: Proposal }
    | { kind: 'picture'; said: Picture }
  );

export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

export interface AnsweredRound {
  review: Review;
  feedback: Feedback;
  /** The answers whose question changed after they were given. */
  changed: readonly AnswerKey[];
}

/** As `statementsOf`, but standing as the review has it now: no edited tone or reworded question can hide a point. */
export function statementsIn({ review, feedback, changed }: AnsweredRound): Statement[] {
  const keys = new Set(changed);
  // A pick is carried by its option.
  for (const { sectionId, itemId } of feedback.choices ?? [])
    if (keys.has(`choice:${sectionId}`)) keys.add(`item:${itemId}`);
  return statementsOf(feedback, review.verdictSet).map((statement) => {
    const isChanged = keys.has(statement.answerKey) && ['item', 'choice', 'layer'].includes(statement.kind);
    return isChanged ? { ...statement, standing: 'gap', isChanged } : statement;
  });
}

/** All that feedback says, or leaves unanswered. */
export function statementsOf(feedback: Feedback, verdictSet = feedback.verdictSet): Statement[] {
  const { choices = [], responses, addedItems = [], layerVerdicts = [] } = feedback;
  const { requests = [], comments = [], proposals = [], pictures = [] } = feedback;
  const standing = (answer: Response | AddedItem | LayerVerdict) => standingOf(answer, verdictSet, choices);
  const about = (kind: AnswerKind, id: string, title: string, ...texts: (string | null | undefined)[]) => ({
    answerKey: `${kind}:${id}` as const,
    id,
    title,
    words: texts.filter((text): text is string => !isBlank(text)),
  });
  const kinds = new Map<string, AnswerKind>([
    ...comments.map(({ id }) => [id, 'comment'] as const),
    ...addedItems.map(({ id }) => [id, 'added'] as const),
  ]);
  const kindOf = (id: string) => kinds.get(id) ?? 'item';

  return [
    ...choices.map((said): Statement => {
      const standing = said.itemId === null ? 'gap' : 'settled';
      return { kind: 'choice', said, standing, ...about('choice', said.sectionId, said.sectionLabel) };
    }),
    ...responses.map((said): Statement => {
      const { itemId, title, note } = said;
      return { kind: 'item', said, itemId, standing: standing(said), ...about('item', itemId, title, note) };
    }),
    ...addedItems.map((said): Statement => {
      const { id, title, body, note } = said;
      // What the reviewer raised must be taken up, whatever its verdict.
      const raised = standing(said) === 'gap' ? 'gap' : 'open';
      const passage = passageCommentIn(said);
      const common = { said, itemId: id, standing: raised } as const;
      return passage
        ? { kind: 'passage', passage, ...common, ...about('added', id, title, passage.comment) }
        : { kind: 'added', ...common, ...about('added', id, title, body, note) };
    }),
    ...layerVerdicts.map((said): Statement => {
      const common = about('layer', said.id, `${said.stepTitle}: ${said.entry}`, said.note);
      return { kind: 'layer', said, itemId: said.stepId, standing: standing(said), ...common };
    }),
    ...requests.map((said): Statement => {
      const { itemId, title, note } = said;
      return { kind: 'request', said, itemId, standing: 'open', ...about(kindOf(itemId), itemId, title, note) };
    }),
    ...comments.map((said): Statement => {
      return { kind: 'comment', said, standing: 'open', ...about('comment', said.id, said.label, said.note) };
    }),
    ...proposals.map((said): Statement => {
      return { kind: 'proposal', said, standing: 'open', ...about('proposal', said.id, said.label, said.why) };
    }),
    ...pictures.map((said): Statement => {
      return { kind: 'picture', said, standing: 'settled', ...about(kindOf(said.on), said.on, said.onTitle) };
    }),
  ];
}

const statementsByItem = memoize((feedback: Feedback) => {
  const onItems = statementsOf(feedback).filter((statement) => 'itemId' in statement);
  return groupBy(onItems, ({ itemId }) => itemId);
});

/** All that was said about one item, its entries and requests included. */
export function statementsAbout(feedback: Feedback, itemId: string): Extract<Statement, { itemId: string }>[] {
  return statementsByItem(feedback).get(itemId) ?? [];
}

export function ofKind<Kind extends Statement['kind']>(statements: readonly Statement[], ...kinds: Kind[]) {
  return statements.filter((statement): statement is StatementOf<Kind> => kinds.includes(statement.kind as Kind));
}
