import { type Node, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { sameJson } from '../base/collections.ts';
import { quote } from '../base/text/words.ts';
import { findExceededLimit } from './size-limits.ts';
import { endOf, type Source, type Span } from './source.ts';

interface SyntaxFault {
  span: Span;
  message: string;
  /** Whether the text still has only one reading, so that the other checks can go on. */
  isUnambiguous: boolean;
  fix?: 'comment' | 'trailing-comma' | 'missing-comma';
}

const STRICT = 'Other programs that read this file would refuse it.';

/** The faults up to the first that leaves the meaning in doubt. Any after that one would be guesswork. */
export function syntaxFaults(source: Source): SyntaxFault[] {
  const { text } = source;
  const faults: SyntaxFault[] = [];
  const open: Span[] = [];
  let last: Span = { offset: 0, length: 0 };
  const isDone = () => faults.at(-1)?.isUnambiguous === false;
  const add = (fault: SyntaxFault) => isDone() || faults.push(fault);
  const see = (offset: number, length: number) => {
    last = { offset, length };
  };
  const begin = (offset: number, length: number) => {
    see(offset, length);
    open.push(last);
  };
  const end = (offset: number, length: number) => {
    // The parser also closes, at the end of the text, what was never closed.
    if (length === 0) return;
    if (text[last.offset] === ',') {
      add({
        span: last,
        message: `Remove this comma: JSON allows none after the last entry. ${STRICT}`,
        isUnambiguous: true,
        fix: 'trailing-comma',
      });
    }
    see(offset, length);
    open.pop();
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (_key, offset, length) => see(offset, length),
      onLiteralValue: (_value, offset, length) => see(offset, length),
      onSeparator: (_separator, offset, length) => see(offset, length),
      onComment: (offset, length) =>
        add({
          span: { offset, length },
          message: `Remove this comment: JSON has none. ${STRICT}`,
          isUnambiguous: true,
          fix: 'comment',
        }),
      onError: (code, offset, length) => isDone() || add(explain(source, code, { offset, length }, last, open.at(-1))),
    },
    { allowTrailingComma: true },
  );
  return faults;
}

function explain(source: Source, code: ParseErrorCode, token: Span, last: Span, open: Span | undefined): SyntaxFault {
  const found = source.text.slice(token.offset, token.offset + token.length);
  const fault = (message: string, span = token) => ({ span, message, isUnambiguous: false });
  const closer = open && source.text[open.offset] === '[' ? ']' : '}';
  if (found === '') {
    if (!open) return fault('The file is empty. It should hold one JSON object.');
    const opened = source.positionAt(open.offset).line + 1;
    return fault(`The file ends too early: the "${closer}" for the bracket on line ${opened} is missing.`, last);
  }
  if (found === '}' || found === ']') {
    if (source.text[last.offset] === ':') return fault('A value is missing after this colon.', last);
    if (open && found !== closer) {
      const opened = source.positionAt(open.offset).line + 1;
      return fault(`Expected "${closer}" here, to close the bracket on line ${opened}.`);
    }
  }
  switch (printParseErrorCode(code)) {
    case 'CommaExpected': {
      const onNextLine = source.positionAt(token.offset).line > source.positionAt(last.offset).line;
      if (found === ':') return fault(`A "${closer}" seems to be missing before this key: a list has no keys.`, last);
      // Within a line, the cause may as well be a quote inside a text.
      const fix = onNextLine ? 'missing-comma' : undefined;
      return { span: last, message: 'A comma is missing after this.', isUnambiguous: onNextLine, fix };
    }
    case 'ColonExpected':
      return fault('A colon is missing after this key.', last);
    case 'PropertyNameExpected':
      return fault(`Expected a key in double quotes, but found ${quote(found)}.`);
    case 'ValueExpected':
      return fault(`A value is missing before ${quote(found)}.`);
    case 'EndOfFileExpected':
      return fault('The JSON is already complete before this. Remove what follows, or an extra closing bracket above.');
    case 'UnexpectedEndOfString':
      if (endOf(token) === source.text.length) return fault('The file ends too early, in the middle of this text.');
      return fault('This text has no closing quote on its line. Write a line break inside text as \\n.');
    case 'UnexpectedEndOfComment':
      return fault('Remove this unclosed comment: JSON has no comments.');
    case 'InvalidCharacter':
      return fault('This text holds a tab or another control character. Write it as an escape, such as \\t.');
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return fault('This text has a backslash that starts no valid escape. Write a backslash itself as \\\\.');
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return fault(`${quote(found)} is not a complete number.`);
    default:
      return fault(explainSymbol(found, source.text[token.offset - 1]));
  }
}

function explainSymbol(found: string, before: string | undefined): string {
  if (found.includes('\0')) return 'The file holds zero bytes, as UTF-16 text does. Save it as UTF-8.';
  if (/^['‘’“”„]/.test(found)) return 'JSON takes only straight double quotes (") around keys and text.';
  if (found.startsWith('```')) return 'Remove this Markdown code fence: the file must hold the JSON alone.';
  if (before === '"') return 'The quote before this ends the text. Write a quote inside text as \\".';
  if (/^\s/.test(found)) return 'This is a special space, such as a no-break space. Replace it with a plain one.';
  return 'This has no quotes. Keys and text need double quotes; only numbers, true, false and null go without.';
}

/** As much of a broken text as can be read, with ordinary prototypes. */
export function recoverValue(node: Node | undefined): unknown {
  if (node?.type === 'array') return node.children?.map(recoverValue);
  if (node?.type !== 'object') return node?.value;
  const object: Record<string, unknown> = {};
  for (const { children } of node.children ?? []) {
    const [key, value] = [children?.[0]?.value, children?.[1]];
    if (!value) continue;
    // Assigning this key would change the prototype.
    if (key === '__proto__')
      Object.defineProperty(object, key, { enumerable: true, configurable: true, writable: true });
    object[key] = recoverValue(value);
  }
  return object;
}

/** The keys that a later one of the same name overrides. */
export function* overriddenKeys(node: Node | undefined): Iterable<{ first: Node; again: Node; differs: boolean }> {
  const seen = new Map<string, Node>();
  for (const child of node?.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    const first = key && seen.get(key.value);
    if (key && first) yield { first, again: key, differs: !sameJson(valueUnder(first), valueUnder(key)) };
    if (key) seen.set(key.value, key);
    if (child.children) yield* overriddenKeys(child);
  }
}

function valueUnder(key: Node): unknown {
  return recoverValue(key.parent?.children?.[1]);
}

/** The message for a key that answers have twice, with different values. */
export function twoAnswersUnder(key: Node): string {
  return `The key ${quote(key.value)} is written twice here, with different values. Ask the reviewer what holds, and keep one.`;
}

export function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value of any text, for a caller that needs neither its faults nor its ranges. Undefined past a limit. */
export function parseLeniently(text: string): unknown {
  return parseStrictly(text) ?? (findExceededLimit(text) ? undefined : recoverValue(parseTree(text)));
}
