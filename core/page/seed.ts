// Between our answers and the form in which pages and answers files hold them.
import { type Answers, noAnswers, type RequestKind } from '../answers/answers.ts';
import { freeId } from '../answers/edits.ts';
import { echoed, proposalLabel, targetLabel } from '../answers/wording.ts';
import { own } from '../collections.ts';
import { UNSET } from '../protocol.ts';
import type { Picture, Proposal, Review } from '../schema/types.ts';
import { formatUtc } from '../text/time.ts';
import type { Seed } from './seed-schema.ts';

const KINDS: RequestKind[] = ['example', 'explain'];

/** Maps each value, and leaves out those that become undefined. */
function mapped<A, B>(record: Record<string, A> = {}, change: (value: A) => B | undefined): Record<string, B> {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value)] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, B] => entry[1] !== undefined));
}

export function toSeed(answers: Answers, at: number): Seed {
  const requests = mapped(answers.requests, (wishes) => {
    const notes = [...new Set(Object.values(wishes))];
    return {
      example: wishes.example !== undefined,
      explain: wishes.explain !== undefined,
      note: notes.filter(Boolean).join('\n'),
      notes: notes.length > 1 ? wishes : undefined,
    };
  });
  return { ...answers, requests, exportedAt: formatUtc(at) };
}

const given = (verdict: string | undefined) => (verdict === UNSET ? undefined : verdict || undefined);

export function answersInSeed(review: Review, seed: Seed): Answers {
  const listed = [seed.added, seed.comments, seed.proposals, seed.pictures].flatMap(
    (entries): { id?: string }[] => entries ?? [],
  );
  const taken = listed.flatMap(({ id }) => (id ? [{ id, title: '' }] : []));
  function idFor(kind: Parameters<typeof freeId>[2], entry: { id?: string }): string {
    const id = entry.id || freeId(review, { ...noAnswers(), added: taken }, kind);
    taken.push({ id, title: '' });
    return id;
  }

  const comments = (seed.comments ?? []).map((comment) => ({
    ...comment,
    id: idFor('comment', comment),
    label: comment.label ?? echoed(targetLabel(review, comment) ?? comment.node ?? 'Unknown arrow'),
    note: comment.note ?? '',
  }));
  const proposals = (seed.proposals ?? []).map(({ comment, ...entry }) => {
    const why = entry.why || comments.find(({ id }) => id === comment)?.note;
    const proposal = { ...entry, id: idFor('proposal', entry), why } as Proposal;
    return { ...proposal, label: entry.label ?? echoed(proposalLabel(review, proposal) || entry.op) };
  });
  return {
    verdicts: mapped(seed.verdicts, given),
    notes: mapped(seed.notes, (note) => note || undefined),
    choices: mapped(seed.choices, (itemId) => itemId || undefined),
    requests: mapped(seed.requests, (request) => {
      const wishes = KINDS.filter((kind) => request[kind]).map((kind) => [
        kind,
        own(request.notes, kind) ?? request.note ?? '',
      ]);
      return wishes.length > 0 ? Object.fromEntries(wishes) : undefined;
    }),
    layerVerdicts: mapped(seed.layerVerdicts, ({ verdict, note }) =>
      given(verdict) || note ? { verdict: given(verdict), note: note || undefined } : undefined,
    ),
    added: (seed.added ?? []).map((item) => ({
      ...item,
      id: idFor('added', item),
      title: item.title ?? '',
      verdict: given(item.verdict),
    })),
    comments,
    proposals,
    pictures: (seed.pictures ?? []).map(({ onTitle: _, ...picture }) => ({
      ...picture,
      id: idFor('picture', picture),
      type: picture.type as Picture['type'],
    })),
    respondent: seed.respondent ?? {},
  };
}
