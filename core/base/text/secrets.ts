export interface Secret {
  /** What it looks like, in words that are safe to print. */
  kind: string;
  start: number;
  end: number;
}

// Each pattern starts at a fixed prefix and cannot restart inside its own run, so scans are linear.
const PATTERNS: [kind: string, pattern: RegExp][] = [
  ['an AWS access key', /AKIA[A-Z0-9]{16}/],
  ['a private key', /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z0-9 ]{0,60}-----|$)/],
  ['a password in a URL', /(?<=[a-z0-9]:\/\/)[^\s:/@]+:(?!\d+[?#])[^\s/@]+(?=@)/i],
  ['an API key', /\bsk-[\w-]{20}[\w-]*/],
  ['a GitHub token', /\bgh[pousr]_[A-Za-z0-9]{36}\w*/],
  ['a Slack token', /\bxox[abpr]-[A-Za-z0-9-]{10}[A-Za-z0-9-]*/],
  ['a JSON web token', /(?<![\w-])eyJ[\w-]{7}[\w-]*\.[\w-]{10}[\w-]*\.[\w-]{10}[\w-]*/],
];

const SHORTEST = 'a://b:c@'.length;
const ANY_PREFIX = /AKIA|-----BEGIN|:\/\/[^\s/@]+@|\bsk-|gh[pousr]_|xox[abpr]-|eyJ/;

export function findSecrets(text: string): Secret[] {
  if (text.length < SHORTEST || !ANY_PREFIX.test(text)) return [];
  const found = PATTERNS.flatMap(([kind, pattern]) =>
    [...text.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((match) => ({
      kind,
      start: match.index,
      end: match.index + match[0].length,
    })),
  );
  return found.sort((a, b) => a.start - b.start);
}

/** Runs twice: a secret that directly follows another is found only once the first is replaced. */
export function replaceSecrets(text: string, replacement: string): string {
  const once = replaceOnce(text, replacement);
  return once === text ? text : replaceOnce(once, replacement);
}

function replaceOnce(text: string, replacement: string): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of findSecrets(text)) {
    if (start >= copied) result += text.slice(copied, start) + replacement;
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}
