import { own } from '../../base/collections.ts';
import { PROTOCOLS, UNSET } from '../../base/protocol.ts';
import { formatUtc } from '../../base/text/time.ts';
import { isBlank } from '../../base/text/words.ts';
import type {
  AddedItem,
  Choice,
  Feedback,
  Item,
  LayerVerdict,
  Request,
  Response,
  Review,
  Section,
} from '../../schema/types.ts';
import { choiceSections, entriesOf, itemsById, sectionOf, stepItems } from '../review.ts';
import type { AddedAnswer, Answers } from './answers.ts';
import { entryText, followedRecommendation, gapsOf, summaryOf } from './derive.ts';
import { withPresentId } from './passages.ts';

export interface Submission {
  at: number;
  via: NonNullable<Feedback['via']>;
}

const noteOf = (text: string | undefined) => text?.trim() || null;
const unlessEmpty = <T>(entries: T[]) => (entries.length > 0 ? entries : undefined);

/** Every answer must be to something that the review has: see `confirmed` in draft.ts. */
export function toFeedback(review: Review, answers: Answers, { at, via }: Submission): Feedback {
  const addedItems = answers.added.map((item) => addedItem(withPresentId(review, item)));
  const comments = answers.comments.filter(({ note }) => !isBlank(note)).map((c) => ({ ...c, note: c.note.trim() }));
  const titles = new Map([
    ...[...review.items, ...addedItems].map(({ id, title }) => [id, title] as const),
    ...comments.map(({ id, label }) => [id, label] as const),
  ]);
  const [name, role] = [noteOf(answers.respondent.name), noteOf(answers.respondent.role)];

  const said = {
    protocol: PROTOCOLS.feedback,
    schemaVersion: 1 as const,
    review: { id: review.id, title: review.title, schemaVersion: review.schemaVersion },
    respondedAt: formatUtc(at),
    via,
    respondent: name || role ? { name: name ?? undefined, role: role ?? undefined } : undefined,
    verdictSet: review.verdictSet,
    responses: review.items.map((item) => response(review, item, answers)),
    choices: unlessEmpty(choiceSections(review).map((section) => choice(review, section, answers))),
    addedItems: unlessEmpty(addedItems),
    layerVerdicts: unlessEmpty(layerVerdicts(review, answers)),
    requests: unlessEmpty([...review.items, ...addedItems].flatMap((item) => requests(item, answers))),
    comments: unlessEmpty(comments),
    proposals: unlessEmpty(
      answers.proposals.map((p) => ({ ...p, text: noteOf(p.text) ?? undefined, why: noteOf(p.why) ?? undefined })),
    ),
    pictures: unlessEmpty(
      answers.pictures.map(({ id, on, ...rest }) => ({ id, on, onTitle: titles.get(on) ?? '', ...rest })),
    ),
  };
  return { ...said, summary: summaryOf(said), gaps: gapsOf(said) };
}

export function feedbackText(feedback: Feedback): string {
  return `${JSON.stringify(feedback, null, 2)}\n`;
}

function response(review: Review, item: Item, answers: Answers): Response {
  const section = sectionOf(review, item);
  return {
    itemId: item.id,
    title: item.title,
    verdict: own(answers.verdicts, item.id) ?? UNSET,
    note: noteOf(own(answers.notes, item.id)),
    sectionId: section?.id,
    sectionKind: section?.kind,
    sectionLabel: section?.label,
    ref: item.ref,
    affects: item.affects,
    approval: item.approval,
  };
}

function choice(review: Review, section: Section, answers: Answers): Choice {
  const items = itemsById(review);
  const picked = items.get(own(answers.choices, section.id) ?? '');
  const recommended = items.get(section.recommended?.itemId ?? '');
  const entry = {
    sectionId: section.id,
    sectionLabel: section.label,
    itemId: picked?.id ?? null,
    title: picked?.title ?? null,
  };
  if (!recommended) return entry;
  const withAdvice = { ...entry, recommended: { itemId: recommended.id, title: recommended.title } };
  return { ...withAdvice, followedRecommendation: followedRecommendation(withAdvice) };
}

function addedItem({ id, title, body, sectionLabel, verdict, note }: AddedAnswer): AddedItem {
  return {
    id,
    title: title.trim() || '(untitled)',
    body: noteOf(body) ?? undefined,
    sectionLabel,
    verdict: verdict ?? UNSET,
    note: noteOf(note),
  };
}

function layerVerdicts(review: Review, answers: Answers): LayerVerdict[] {
  return stepItems(review).flatMap((item) =>
    entriesOf(item.step).flatMap((found) => {
      const id = `${item.id}/${found.entry.id}`;
      const { verdict, note } = own(answers.layerVerdicts, id) ?? {};
      if (verdict === undefined) return [];
      const about = { id, stepId: item.id, entryId: found.entry.id, stepTitle: item.title, layer: found.layer };
      return [{ ...about, outcome: found.outcome.label ?? null, entry: entryText(found), verdict, note: noteOf(note) }];
    }),
  );
}

function requests({ id, title }: { id: string; title: string }, answers: Answers): Request[] {
  const wishes = own(answers.requests, id) ?? {};
  const kinds = (['example', 'explain'] as const).filter((kind) => wishes[kind] !== undefined);
  return kinds.map((kind) => ({ itemId: id, title, kind, note: noteOf(wishes[kind]) }));
}
