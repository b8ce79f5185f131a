// Between our answers and the form in which pages and answers files hold them.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { formatUtc } from '../../base/text/time.ts';
import { type Answers, noAnswers, type RequestKind } from '../../meaning/answers/answers.ts';
import { freeId } from '../../meaning/answers/edits.ts';
import { echoed, proposalLabel, targetLabel } from '../../meaning/answers/wording.ts';
import type { Proposal, Review } from '../../schema/types.ts';
import type { AnswersFile } from './answers-file-schema.ts';

const KINDS: RequestKind[] = ['example', 'explain'];

/** Maps each value, and leaves out those that become undefined. */
function mapped<A, B>(record: Record<string, A> = {}, change: (value: A) => B | undefined): Record<string, B> {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value)] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, B] => entry[1] !== undefined));
}

export function toAnswersFile(answers: Answers, at: number): AnswersFile {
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

export function answersInFile(review: Review, answersFile: AnswersFile): Answers {
  const listed = [answersFile.added, answersFile.comments, answersFile.proposals, answersFile.pictures].flatMap(
    (entries): { id?: string }[] => entries ?? [],
  );
  const taken = listed.flatMap(({ id }) => (id ? [{ id, title: '' }] : []));
  function idFor(kind: Parameters<typeof freeId>[2], entry: { id?: string }): string {
    const id = entry.id || freeId(review, { ...noAnswers(), added: taken }, kind);
    taken.push({ id, title: '' });
    return id;
  }

  const comments = (answersFile.comments ?? []).map(({ item: _, ...comment }) => ({
    ...comment,
    id: idFor('comment', comment),
    label: comment.label ?? echoed(targetLabel(review, comment) ?? comment.node ?? 'Unknown arrow'),
    note: comment.note ?? '',
  }));
  const proposals = (answersFile.proposals ?? []).map(({ comment, ...entry }) => {
    const why = entry.why || comments.find(({ id }) => id === comment)?.note;
    const proposal = { ...entry, id: idFor('proposal', entry), why } as Proposal;
    return { ...proposal, label: entry.label ?? echoed(proposalLabel(review, proposal) || entry.op) };
  });
  return {
    verdicts: mapped(answersFile.verdicts, given),
    notes: mapped(answersFile.notes, (note) => note || undefined),
    choices: mapped(answersFile.choices, (itemId) => itemId || undefined),
    requests: mapped(answersFile.requests, (request) => {
      const wishes = KINDS.filter((kind) => request[kind]).map((kind) => [
        kind,
        own(request.notes, kind) ?? request.note ?? '',
      ]);
      return wishes.length > 0 ? Object.fromEntries(wishes) : undefined;
    }),
    layerVerdicts: mapped(answersFile.layerVerdicts, ({ verdict, note }) =>
      given(verdict) || note ? { verdict: given(verdict), note: note || undefined } : undefined,
    ),
    added: (answersFile.added ?? []).map((item) => ({
      ...item,
      id: idFor('added', item),
      title: item.title ?? '',
      verdict: given(item.verdict),
    })),
    comments,
    proposals,
    pictures: (answersFile.pictures ?? []).map(({ onTitle: _, ...picture }) => ({
      ...picture,
      id: idFor('picture', picture),
    })),
    respondent: answersFile.respondent ?? {},
  };
}
