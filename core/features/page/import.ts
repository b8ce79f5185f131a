// From an answered page, an answers file or downloaded feedback to checked feedback.

import { isRecord, sameJson } from '../../base/collections.ts';
import { attempt, Failure } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import { pixelsOf } from '../../base/images.ts';
import { follow, pathOfPointer } from '../../base/json-path.ts';
import { isError, withLineNumber } from '../../base/problem.ts';
import { kindOfProtocol } from '../../base/protocol.ts';
import { parseDateTime } from '../../base/text/time.ts';
import { quote } from '../../base/text/words.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { readDocument } from '../../document/read.ts';
import { findExceededLimit } from '../../document/size-limits.ts';
import { Source } from '../../document/source.ts';
import { overriddenKeys, parseStrictly, twoAnswersUnder } from '../../document/syntax.ts';
import { syntaxFaults } from '../../document/syntax-check.ts';
import type { Workspace } from '../../document/workspace.ts';
import { answerKeysIn } from '../../meaning/answers/answer-keys.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import { answered, type Draft, emptyDraft, staleAnswers } from '../../meaning/answers/draft.ts';
import { draftFrom } from '../../meaning/answers/from-feedback.ts';
import { changedAnswers } from '../../meaning/answers/recorded-wording.ts';
import { recordedWordingOf, wordingRecordedBeside } from '../../meaning/chains/wording-record.ts';
import type { Review } from '../../schema/types.ts';
import { type Composed, checkedFeedback, composeFeedback, requireAnswerable } from '../form/compose.ts';
import { halfAnswers } from '../form/obstacles.ts';
import { answersInFile } from './answers-file.ts';
import { type AnswersFileFault, shapeFaults, strayAnswers } from './answers-file-faults.ts';
import type { AnswersFile } from './answers-file-schema.ts';
import { type LineName, linesNamed } from './lines.ts';
import { withScreenshots } from './screenshots.ts';

/** Checked feedback; or, if the answers were given to another wording of the review, a draft to confirm in the form. */
export type Imported = (Composed & { notes?: string[] }) | { reworded: Draft };

export function readAnswers(workspace: Workspace, review: ReviewDocument, file: string, text: string): Imported {
  requireAnswerable(workspace, review);
  const read = text.trimStart().startsWith('<') ? fromPage : fromJson;
  return read(workspace, review, file, text);
}

function fromPage(workspace: Workspace, review: ReviewDocument, file: string, html: string): Imported {
  const name = nameOf(file);
  const asked = readDocument(name, onlyLine('REVIEW', name, html), 'review');
  const value = parse(onlyLine('SEED', name, html), () => `The SEED line of ${name}`);
  if (!asked.readable) throw new Failure('content', `The REVIEW line of ${name} holds no review that can be read.`);
  if (value === undefined) {
    throw new Failure(
      'content',
      `${name} holds no answers. On the page, use Finish and download it: saving it from the browser's menu leaves them out.`,
    );
  }
  sameReviewOrRefuse(name, asked.value.id, review);

  const where = ({ pointer, message }: AnswersFileFault) => `${name}, at ${quote(pointer)}: ${message}`;
  // Another tool's page may keep more than answers in its SEED line. That gets a note, and is no reason to refuse it.
  const { wrong, unknown } = shapeFaults(value);
  const written = withoutKeys(value, unknown) as AnswersFile;
  const answers = answersOrRefuse(asked.value, written, wrong, where);
  if (!sameJson(comparable(asked.value), comparable(review.value))) {
    return { reworded: answered(emptyDraft(review.value.id), asked.value, answers, answerKeysIn(answers)) };
  }
  const submission = { at: parseDateTime(written.exportedAt) ?? workspace.now(), via: 'page' } as const;
  const notes = unknown.map((fault) => `${where(fault)} It is left out.`);
  return { ...composeFeedback(workspace, review, answers, submission), notes };
}

function fromJson(workspace: Workspace, review: ReviewDocument, file: string, text: string): Imported {
  const name = nameOf(file);
  const source = new Source(text);
  const at = (offset: number) =>
    `${name}:${source.positionAt(offset).line + 1}:${source.positionAt(offset).character + 1}`;
  const value = parse(text, at);
  const kind = isRecord(value) ? kindOfProtocol(value.protocol) : undefined;
  if (kind === 'review') throw new Failure('content', `${name} is a review, and holds no answers.`);
  if (kind === 'feedback') return fromFeedback(workspace, review, readDocument(file, text, 'feedback'));

  const where = ({ pointer, message }: AnswersFileFault) =>
    `${at(source.spanAt(pathOfPointer(value, pointer)).offset)}: ${message}`;
  const { wrong, unknown } = shapeFaults(value);
  const answers = answersOrRefuse(review.value, value as AnswersFile, [...wrong, ...unknown], where);
  const exportedAt = parseDateTime((value as AnswersFile).exportedAt);
  const composed = composeFeedback(workspace, review, answers, { at: exportedAt ?? workspace.now(), via: 'chat' });
  // An answers file holds no wording. But if it was imported before, the record knows what it answered then.
  const { feedback } = composed;
  const recorded = exportedAt !== undefined && wordingRecordedBeside(workspace.host, review.file, feedback);
  const isReworded = recorded && changedAnswers(review.value, feedback, recorded).length > 0;
  return isReworded ? { reworded: draftFrom(feedback, review.value, recorded) } : composed;
}

function fromFeedback(workspace: Workspace, review: ReviewDocument, feedback: FeedbackDocument): Imported {
  const { file, value, problems } = feedback;
  if (problems.some(isError)) throw new Failure('content', problems.filter(isError).map(withLineNumber));
  sameReviewOrRefuse(nameOf(file), value.review.id, review);
  const recorded = recordedWordingOf(workspace.host, feedback, review);
  const draft = draftFrom(value, review.value, recorded);
  if (recorded && changedAnswers(review.value, value, recorded).length > 0) return { reworded: draft };
  const result = attempt(() => checkedFeedback(workspace, review, value));
  if (!(result instanceof Failure)) return result;
  const hasMoved = staleAnswers(draft, review.value).length > 0 || value.responses.length !== review.value.items.length;
  if (hasMoved) return { reworded: draft };
  throw result;
}

function sameReviewOrRefuse(name: string, id: string, review: ReviewDocument): void {
  if (id === review.value.id) return;
  throw new Failure(
    'content',
    `${name} answers the review ${quote(id)}, and ${nameOf(review.file)} is ${quote(review.value.id)}.`,
  );
}

function answersOrRefuse(
  review: Review,
  written: AnswersFile,
  ofShape: AnswersFileFault[],
  where: (fault: AnswersFileFault) => string,
): Answers {
  const faults = ofShape.length > 0 ? ofShape : [...strayAnswers(review, written)];
  if (faults.length > 0) throw new Failure('content', faults.map(where));
  const answers = answersInFile(review, written);
  const halves = [...halfAnswers(answers)].map(
    ({ answerKey = '', message }) => `${quote(answerKey.replace(/^\w+:/, ''))}: ${message}`,
  );
  if (halves.length > 0) throw new Failure('content', halves);
  return answers;
}

function onlyLine(line: LineName, name: string, html: string): string {
  const [first, second] = linesNamed(line, html);
  if (first === undefined)
    throw new Failure('content', `${name} is no review page: it has no "const ${line} = …;" line.`);
  if (second !== undefined)
    throw new Failure('content', `${name} has several "const ${line} = …;" lines, so it is unclear which counts.`);
  return first;
}

/** A null means that nothing was said, and is left out. */
function parse(text: string, where: (offset: number) => string): unknown {
  const excess = findExceededLimit(text);
  if (excess) throw new Failure('content', `${where(excess.span.offset)}: ${excess.message}`);
  const source = new Source(text);
  if (parseStrictly(text) === undefined) {
    const [fault] = syntaxFaults(source);
    throw new Failure('content', `${where(fault?.span.offset ?? 0)}: ${fault?.message ?? 'This is not valid JSON.'}`);
  }
  const twice = [...overriddenKeys(source.tree)].filter(({ differs }) => differs);
  const reasons = twice.map(({ again }) => `${where(again.offset)}: ${twoAnswersUnder(again)}`);
  if (reasons.length > 0) throw new Failure('content', reasons);
  return JSON.parse(text, (_key, value) => value ?? undefined);
}

function withoutKeys(value: unknown, faults: AnswersFileFault[]): unknown {
  for (const { pointer } of faults) {
    const path = pathOfPointer(value, pointer);
    Reflect.deleteProperty(follow(value, path.slice(0, -1)) as object, path.at(-1) ?? '');
  }
  return value;
}

function comparable(review: Review): Review {
  return { ...withScreenshots(review, pixelsOf), usage: undefined };
}
