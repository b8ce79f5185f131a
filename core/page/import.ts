// From an answered page, an answers file or downloaded feedback to checked feedback.
import type { Answers } from '../answers/answers.ts';
import { blockersIn, type Composed, checked, composeFeedback } from '../answers/compose.ts';
import { answered, type Draft, emptyDraft, staleAnswers } from '../answers/draft.ts';
import { draftFrom } from '../answers/from-feedback.ts';
import { halfAnswers } from '../answers/obstacles.ts';
import { topicsIn } from '../answers/topics.ts';
import { checkReview } from '../check/files.ts';
import { isRecord, sameJson } from '../collections.ts';
import type { ReviewDocument } from '../document/document.ts';
import { excessIn } from '../document/excess.ts';
import { follow, pathOfPointer } from '../document/place.ts';
import { readDocument } from '../document/read.ts';
import { Source } from '../document/source.ts';
import { syntaxFaults } from '../document/syntax.ts';
import type { Host } from '../host.ts';
import { pixelsOf } from '../images.ts';
import { isError } from '../problem.ts';
import { kindOfProtocol, nameOf } from '../protocol.ts';
import type { Review } from '../schema/types.ts';
import { parseDateTime } from '../text/time.ts';
import { quote } from '../text/words.ts';
import { type LineName, linesNamed } from './lines.ts';
import { withScreenshots } from './screenshots.ts';
import { answersInSeed } from './seed.ts';
import { type SeedFault, shapeFaults, strayAnswers } from './seed-faults.ts';
import type { Seed } from './seed-schema.ts';

/** `draft` comes with a refusal whose answers are sound, but were given to another wording of the review. */
export type Imported = Composed & { notes?: string[]; draft?: Draft };

class Refusal extends Error {
  constructor(readonly reasons: string[]) {
    super(reasons.join('\n'));
  }
}

export function importAnswers(host: Host, review: ReviewDocument, file: string, text: string): Imported {
  const blockers = blockersIn(review, checkReview(host, review));
  if (blockers.length > 0) {
    return {
      reasons: blockers.map(({ range, message }) => `${nameOf(review.file)}:${range.start.line + 1}: ${message}`),
    };
  }
  try {
    const read = text.trimStart().startsWith('<') ? fromPage : fromJson;
    return read(host, review, nameOf(file), text);
  } catch (thrown) {
    if (thrown instanceof Refusal) return { reasons: thrown.reasons };
    throw thrown;
  }
}

function fromPage(host: Host, review: ReviewDocument, name: string, html: string): Imported {
  const asked = readDocument(name, onlyLine('REVIEW', name, html), 'review');
  const value = parse(onlyLine('SEED', name, html), () => `The SEED line of ${name}`);
  if (!asked.readable) throw new Refusal([`The REVIEW line of ${name} holds no review that can be read.`]);
  if (value === undefined) {
    throw new Refusal([
      `${name} holds no answers. On the page, use Finish and download it: saving it from the browser's menu leaves them out.`,
    ]);
  }
  sameReviewOrRefuse(name, asked.value.id, review);

  const where = ({ pointer, message }: SeedFault) => `${name}, at ${quote(pointer)}: ${message}`;
  // Another tool's page may keep more than answers in its seed. That is said, and is no reason to refuse it.
  const { wrong, unknown } = shapeFaults(value);
  const seed = withoutKeys(value, unknown) as Seed;
  const answers = answersOrRefuse(asked.value, seed, wrong, where);
  if (!sameJson(comparable(asked.value), comparable(review.value))) {
    return reworded(name, answered(emptyDraft(review.value.id), asked.value, answers, topicsIn(answers)));
  }
  const occasion = { at: parseDateTime(seed.exportedAt) ?? host.now(), via: 'page' } as const;
  const notes = unknown.map((fault) => `${where(fault)} It is left out.`);
  return { ...composeFeedback(host, review, answers, occasion), notes };
}

function fromJson(host: Host, review: ReviewDocument, name: string, text: string): Imported {
  const source = new Source(text);
  const at = (offset: number) =>
    `${name}:${source.positionAt(offset).line + 1}:${source.positionAt(offset).character + 1}`;
  const value = parse(text, at);
  const kind = isRecord(value) ? kindOfProtocol(value.protocol) : undefined;
  if (kind === 'review') throw new Refusal([`${name} is a review, and holds no answers.`]);
  if (kind === 'feedback') return fromFeedback(host, review, name, text);

  const where = ({ pointer, message }: SeedFault) =>
    `${at(source.spanAt(pathOfPointer(value, pointer)).offset)}: ${message}`;
  const { wrong, unknown } = shapeFaults(value);
  const answers = answersOrRefuse(review.value, value as Seed, [...wrong, ...unknown], where);
  const occasion = { at: parseDateTime((value as Seed).exportedAt) ?? host.now(), via: 'chat' } as const;
  return composeFeedback(host, review, answers, occasion);
}

function fromFeedback(host: Host, review: ReviewDocument, name: string, text: string): Imported {
  const { value, problems } = readDocument(name, text, 'feedback');
  const faults = problems.filter(isError).map(({ range, message }) => `${name}:${range.start.line + 1}: ${message}`);
  if (faults.length > 0) throw new Refusal(faults);
  sameReviewOrRefuse(name, value.review.id, review);
  const result = checked(host, review, value);
  const draft = draftFrom(value, review.value);
  const hasMoved = staleAnswers(draft, review.value).length > 0 || value.responses.length !== review.value.items.length;
  return 'reasons' in result && hasMoved ? reworded(name, draft) : result;
}

function reworded(name: string, draft: Draft): Imported {
  return { reasons: [`${name} answers an earlier wording of this review, so its answers could be misread.`], draft };
}

function sameReviewOrRefuse(name: string, id: string, review: ReviewDocument): void {
  if (id === review.value.id) return;
  throw new Refusal([
    `${name} answers the review ${quote(id)}, and ${nameOf(review.file)} is ${quote(review.value.id)}.`,
  ]);
}

function answersOrRefuse(
  review: Review,
  seed: Seed,
  ofShape: SeedFault[],
  where: (fault: SeedFault) => string,
): Answers {
  const faults = ofShape.length > 0 ? ofShape : [...strayAnswers(review, seed)];
  if (faults.length > 0) throw new Refusal(faults.map(where));
  const answers = answersInSeed(review, seed);
  const halves = [...halfAnswers(answers)].map(
    ({ topic = '', message }) => `${quote(topic.replace(/^\w+:/, ''))}: ${message}`,
  );
  if (halves.length > 0) throw new Refusal(halves);
  return answers;
}

function onlyLine(line: LineName, name: string, html: string): string {
  const [first, second] = linesNamed(line, html);
  if (first === undefined) throw new Refusal([`${name} is no review page: it has no "const ${line} = …;" line.`]);
  if (second !== undefined)
    throw new Refusal([`${name} has several "const ${line} = …;" lines, so it is unclear which counts.`]);
  return first;
}

/** A null means that nothing was said, and is left out. */
function parse(text: string, where: (offset: number) => string): unknown {
  const excess = excessIn(text);
  if (excess) throw new Refusal([`${where(excess.span.offset)}: ${excess.message}`]);
  try {
    return JSON.parse(text, (_key, value) => value ?? undefined);
  } catch {
    const [fault] = syntaxFaults(new Source(text));
    throw new Refusal([`${where(fault?.span.offset ?? 0)}: ${fault?.message ?? 'This is not valid JSON.'}`]);
  }
}

function withoutKeys(value: unknown, faults: SeedFault[]): unknown {
  for (const { pointer } of faults) {
    const path = pathOfPointer(value, pointer);
    Reflect.deleteProperty(follow(value, path.slice(0, -1)) as object, path.at(-1) ?? '');
  }
  return value;
}

function comparable(review: Review): Review {
  return { ...withScreenshots(review, pixelsOf), usage: undefined };
}
