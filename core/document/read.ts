import { getNodePath } from 'jsonc-parser';
import { isRecord } from '../base/collections.ts';
import { kindOfName } from '../base/file-names.ts';
import { type Path, pointerOf } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import { type Problem, type Severity, TOO_MANY_PROBLEMS } from '../base/problem.ts';
import type { Code } from '../base/problem-codes.ts';
import { type FileKind, kindOfProtocol, PLACEHOLDER, PROTOCOLS } from '../base/protocol.ts';
import { capitalize, quote } from '../base/text/words.ts';
import type { ShapeFault } from '../schema/fault.ts';
import { schemaOf } from '../schema/schemas.ts';
import { standInFor } from '../schema/stand-in.ts';
import type { Feedback, Review } from '../schema/types.ts';
import { schemaFaults } from '../schema/validate.ts';
import { PicturedSource } from './abridged-source.ts';
import { AbridgedText, abridged } from './abridged-text.ts';
import { checkFeedbackConditions, checkReviewConditions } from './conditions.ts';
import { type AnyDocument, Document } from './document.ts';
import type { ReadingFix } from './reading-fix.ts';
import { markRefused, markStandIn } from './refusals.ts';
import { repairModel } from './repair-model.ts';
import { isSmallEnough } from './size-limits.ts';
import { Source, type Span } from './source.ts';
import { SpanIndex } from './span-index.ts';
import { hasMoreKeys, overriddenKeys, parseStrictly, recoverValue, twoAnswersUnder } from './syntax.ts';
import { checkSyntax } from './syntax-check.ts';
import { scanValue, type ValueScan } from './value-scan.ts';

const NOUNS: Record<FileKind, string> = { review: 'a review', feedback: 'feedback' };

/** Reads any text, and never fails. Without `kind`, the file's `protocol` decides, and then its name. */
export function readDocument<K extends FileKind>(file: string, text: string, kind: K): Document<K>;
export function readDocument(file: string, text: string | AbridgedText): AnyDocument;
export function readDocument(file: string, text: string | AbridgedText, kind?: FileKind): Document<FileKind> {
  const reader = new DocumentReader(file, abridged(text));
  try {
    return reader.read(kind);
  } catch (thrown) {
    if (thrown instanceof LimitExceeded) return reader.unread(kind ?? kindOfName(file) ?? 'review');
    throw thrown;
  }
}

interface Parsed {
  value: unknown;
  found: ValueScan;
  mayRepeatKeys: boolean;
}

/** Thrown to stop reading. The last problem names the limit. */
class LimitExceeded extends Error {}

class DocumentReader {
  private readonly problems: Problem[] = [];
  private source: Source;

  constructor(
    private readonly file: string,
    private readonly text: AbridgedText,
  ) {
    this.source = new Source(text.whole);
  }

  read(expected: FileKind | undefined): Document<FileKind> {
    const { value, found, mayRepeatKeys, readable } = this.parse();
    const claimed = isRecord(value) ? kindOfProtocol(value.protocol) : undefined;
    const kind = expected ?? claimed ?? kindOfName(this.file) ?? 'review';
    const syntaxProblems = this.problems.length;
    const wrongKind = wrongKindFault(value, kind, claimed);
    let model = value as object;
    let isAmbiguous = false;

    if (wrongKind) {
      model = standInFor(schemaOf(kind)) as object;
      markStandIn(model, this.add('error', 'matches-the-schema', wrongKind.message, wrongKind.path));
    } else {
      if (readable && mayRepeatKeys) isAmbiguous = this.findOverriddenKeys(kind);
      this.findSecrets(found, kind);
      this.checkShape(kind, model, kind === 'review' ? this.findPlaceholders(found, model) : new Map());
    }
    const problems = readable
      ? this.problems.slice(wrongKind ? syntaxProblems : 0)
      : this.problems.slice(0, syntaxProblems);
    const isClear = readable && !wrongKind && !isAmbiguous;
    return new Document(kind, this.file, this.source, model as Review | Feedback, problems, isClear);
  }

  /** The file with an empty text and value, so that no feature walks into what was too much to read. */
  unread(kind: FileKind): Document<FileKind> {
    const model = standInFor(schemaOf(kind)) as Review | Feedback;
    markStandIn(model, this.problems.at(-1) as Problem);
    return new Document(kind, this.file, new Source(''), model, this.problems, false);
  }

  private parse(): Parsed & { readable: boolean } {
    const valid = this.parseValid(this.text);
    if (valid) return { ...valid, readable: true };
    const { faults, mended, excess } = checkSyntax(this.source);
    if (excess) this.giveUp(excess.message, excess.span);
    for (const { message, span, fix } of faults) {
      const problem = this.add('error', 'json-syntax', message, [], span);
      if (fix) problem.fix = (): ReadingFix => ({ kind: fix, span });
    }
    if (faults.length === 0) this.add('error', 'json-syntax', 'This is not valid JSON.', []);
    const parsed = (mended && this.parseValid(AbridgedText.of(mended))) || this.recover();
    return { ...parsed, readable: faults.every((fault) => fault.isUnambiguous) };
  }

  /** `json` is the text, or its mended copy. */
  private parseValid(json: AbridgedText): Parsed | undefined {
    const value = isSmallEnough(json) ? parseStrictly(json) : undefined;
    const found = scanValue(value);
    if (value === undefined || found.tooDeep) return undefined;
    const mayRepeatKeys = hasMoreKeys(json.short, found.keys);
    if (!mayRepeatKeys) this.source = this.indexedBy(json);
    return { value, found, mayRepeatKeys };
  }

  private indexedBy(json: AbridgedText): Source {
    if (json === this.text && json.hasPictures) return new PicturedSource(json);
    return new Source(this.text.whole, new SpanIndex(json.whole));
  }

  private recover(): Parsed {
    const value = recoverValue(this.source.tree);
    return { value, found: scanValue(value), mayRepeatKeys: true };
  }

  private checkShape(kind: FileKind, model: object, placeholders: Map<string, Problem>): void {
    const refuse = (fault: ShapeFault) => {
      const placeholder = fault.part ? undefined : placeholders.get(pointerOf(fault.path));
      const problem = placeholder ?? this.add('error', 'matches-the-schema', fault.message, fault.path, fault.part);
      if (!placeholder) problem.fix = (): ReadingFix => ({ kind: 'shape', fault });
      repairModel(kind, model, fault, problem);
    };
    schemaFaults(kind, model).forEach(refuse);
    const conditions =
      kind === 'review' ? checkReviewConditions(model as Review) : checkFeedbackConditions(model as Feedback);
    [...conditions].forEach(refuse);
  }

  private findPlaceholders({ placeholders }: ValueScan, model: object): Map<string, Problem> {
    const problems = new Map<string, Problem>();
    for (const { path, text } of placeholders) {
      const start = text.indexOf(PLACEHOLDER);
      const end = text.indexOf(']]', start);
      const wanted = text.slice(start + PLACEHOLDER.length, end < 0 ? undefined : end).trim();
      const span = this.source.narrow(this.source.spanAt(path), text.slice(start, end < 0 ? undefined : end + 2));
      const message = `Still to fill in${wanted ? `: ${quote(wanted, 200)}` : ''}. Replace the [[fill in: …]] with the real thing.`;
      const problem = this.add('error', 'nothing-left-to-fill-in', message, path, span);
      problems.set(problem.pointer, problem);
      markRefused(model, path, problem);
    }
    return problems;
  }

  private findSecrets({ secrets }: ValueScan, kind: FileKind): void {
    for (const { path, text, secret } of secrets) {
      const span = this.source.narrow(this.source.spanAt(path), text.slice(secret.start, secret.end));
      const message = `This looks like ${secret.kind}. Remove it, since this file is passed around, and revoke it if it is real.`;
      const problem = this.add(kind === 'review' ? 'error' : 'warning', 'no-secrets', message, path, span);
      problem.fix = (): ReadingFix => ({ kind: 'secret', path });
    }
  }

  /** Returns whether a key gives feedback two different values. Nobody can then say which is the answer. */
  private findOverriddenKeys(kind: FileKind): boolean {
    let isAmbiguous = false;
    for (const { first, again, differs } of overriddenKeys(this.source.tree)) {
      const isTwoAnswers = differs && kind === 'feedback';
      const message = isTwoAnswers
        ? twoAnswersUnder(again)
        : `The key ${quote(again.value)} is written twice here, and only the last one counts. Remove one.`;
      const problem = this.add(isTwoAnswers ? 'error' : 'warning', 'declared-once', message, getNodePath(again), again);
      isAmbiguous ||= isTwoAnswers;
      const note = isTwoAnswers ? 'The other value.' : 'This one is ignored.';
      problem.related = [{ file: this.file, range: this.source.firstLineOf(first), message: note }];
      if (!isTwoAnswers) problem.fix = (): ReadingFix => ({ kind: 'overridden-key', span: first });
    }
    return isAmbiguous;
  }

  private giveUp(message: string, span: Span): never {
    const range = this.source.firstLineOf(span);
    this.problems.push({ severity: 'error', code: 'within-the-limits', message, file: this.file, pointer: '', range });
    throw new LimitExceeded();
  }

  private add(severity: Severity, code: Code, message: string, path: Path, where?: Span | 'key'): Problem {
    if (this.problems.length >= LIMITS.problems) this.giveUp(TOO_MANY_PROBLEMS, { offset: 0, length: 1 });
    const range = typeof where === 'object' ? this.source.firstLineOf(where) : this.source.rangeAt(path, where);
    const problem = { severity, code, message, file: this.file, pointer: pointerOf(path), range };
    this.problems.push(problem);
    return problem;
  }
}

/** A file that is something else altogether gets one problem, not one for each key. */
function wrongKindFault(value: unknown, kind: FileKind, claimed: FileKind | undefined): ShapeFault | undefined {
  if (claimed === kind) return undefined;
  if (claimed)
    return { path: ['protocol'], message: `This file is ${NOUNS[claimed]}, where ${NOUNS[kind]} was expected.` };
  if (isRecord(value) && (value.verdictSet || JSON.stringify(value.protocol)?.includes('letmeshow'))) return undefined;
  const message = `This file is not ${NOUNS[kind]}. ${capitalize(NOUNS[kind])} is an object with "protocol": "${PROTOCOLS[kind]}".`;
  return { path: isRecord(value) && 'protocol' in value ? ['protocol'] : [], message };
}
