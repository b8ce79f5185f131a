// From a file that was found in a folder to a document. One that cannot be read is a document too, so that it is never
// taken for absent.

import { attempt, Failure, quietly } from '../base/failure.ts';
import { kindOfName, mentionsFeedback } from '../base/file-names.ts';
import { type Host, readText } from '../base/host.ts';
import type { Problem } from '../base/problem.ts';
import { type AnyDocument, Document } from './document.ts';
import { readDocument } from './read.ts';
import { isOurs, kindInText } from './recognize.ts';
import { Source } from './source.ts';

/** `protocol` is near the start of a file or, with sorted keys, near its end. */
const PEEK_BYTES = 16 * 1024;

/** Undefined for a file that is plainly neither a review nor feedback. */
export function readFoundFile(host: Host, file: string, size: number): AnyDocument | undefined {
  const isNamed = kindOfName(file) !== undefined || mentionsFeedback(file);
  // Files are known by their content, so one that denies even a peek may be anything.
  const isMarked = attempt(() => mentionsProtocol(host, file, size));
  if (!isNamed && !isMarked) return undefined;

  const text = attempt(() => readText(host, file));
  if (text instanceof Failure) {
    const guess = quietly(() => asciiIn(host.read(file))) ?? '';
    return isMarked || kindOfName(file) || isCutFeedback(file, guess) ? failedDocument(file, text, guess) : undefined;
  }
  // UTF-16 without a byte order mark passes for UTF-8 with zero bytes.
  const guess = text.replaceAll('\0', '');
  if (!isOurs(file, guess) && !isCutFeedback(file, guess)) return undefined;
  const document = readDocument(file, text);
  return document.readable ? document : guessed(file, guess, document.source, document.problems);
}

/** A file that gave no text. `guess` is what can be made out of it. */
export function failedDocument(file: string, { message }: Failure, guess = ''): AnyDocument {
  const source = new Source('');
  const range = source.rangeOf({ offset: 0, length: 0 });
  return guessed(file, guess, source, [
    { severity: 'error', code: 'files-can-be-read', message, file, pointer: '', range },
  ]);
}

/** Its value serves only to tell which review it belongs to. In doubt it is feedback, which must not be missed. */
function guessed(file: string, guess: string, source: Source, problems: readonly Problem[]): AnyDocument {
  const { kind, value } = readDocument(file, guess, kindInText(guess) ?? kindOfName(file) ?? 'feedback');
  return new Document(kind, file, source, value, problems, false) as AnyDocument;
}

/** Such as an empty `plan.feedback (1).json`: too little is left for anything but its name to tell. */
function isCutFeedback(file: string, text: string): boolean {
  return mentionsFeedback(file) && text.length < PEEK_BYTES && !/[}\]]/.test(text);
}

function mentionsProtocol(host: Host, file: string, size: number): boolean {
  const length = Math.min(size, PEEK_BYTES);
  const peek = (start: number) => asciiIn(host.read(file, { start, length }));
  return [...new Set([0, size - length])].some((start) => peek(start).includes('letmeshowyousomething'));
}

/** Keys and ids are ASCII, which this recovers from UTF-16 and from any code page alike. */
function asciiIn(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/[\0\uFFFD]/g, '');
}
