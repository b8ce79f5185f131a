import { createScanner } from 'jsonc-parser';
import { nameOf } from '../base/file-names.ts';
import { type FileKind, kindOfProtocol } from '../base/protocol.ts';

/**
 * Whether a JSON file is a review or feedback: by its name, by its top-level `protocol`, or because
 * it is an empty `review.json`. Any other `review.json`, a translation table perhaps, is not.
 */
export function isOurs(file: string, text: string): boolean {
  if (/\.(?:review|feedback)\.json$/i.test(file)) return true;
  if (nameOf(file).toLowerCase() === 'review.json' && text.trim() === '') return true;
  return kindInText(text) !== undefined;
}

/** The kind that a text's top-level `protocol` announces. */
export function kindInText(text: string): FileKind | undefined {
  return text.includes('letmeshowyousomething') ? kindOfProtocol(topLevelProtocol(text)) : undefined;
}

/** Scans rather than parses, so that a half-typed file is still known. */
function topLevelProtocol(text: string): string | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  let key: string | undefined;
  let afterColon = false;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') depth += 1;
    if (first === '}' || first === ']') depth -= 1;
    if (first === '"' && depth === 1) {
      if (afterColon && key === 'protocol') return scanner.getTokenValue();
      key = scanner.getTokenValue();
    }
    afterColon = first === ':';
  }
  return undefined;
}
