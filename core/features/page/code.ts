// The code that an exported page carries, when it is asked to.
import { memoizeByText } from '../../base/collections.ts';
import { attempt, Failure } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import type { RefLines } from '../../base/text/ref-lines.ts';
import { findSecrets } from '../../base/text/secrets.ts';
import { quote } from '../../base/text/words.ts';
import { excerptOf, type RefCode, readLines } from '../view/code-excerpt.ts';

const MASK = '(secret removed)';

/** The code by ref, and a warning for each ref that has none, or had a secret. */
export function codeForExport(host: Host, root: string, refs: ReadonlyMap<string, RefLines>) {
  const read = memoizeByText((path) => {
    const plain = readLines(host, root, path);
    // Twice: a secret that directly follows another is found only once the first is masked.
    return { plain, masked: mask(mask(plain.join('\n'))).split('\n') };
  });
  const code: [ref: string, code: RefCode][] = [];
  const warnings: string[] = [];
  for (const [ref, target] of refs) {
    const shown = attempt(() => excerptOf(read(target.path).masked, target));
    code.push([ref, shown instanceof Failure ? { reason: shown.message } : shown]);
    if (shown instanceof Failure) warnings.push(`The page has no code for ${quote(ref, 200)}. ${shown.message}`);
    else if (shown.code !== excerptOf(read(target.path).plain, target).code) {
      warnings.push(`The code under ${quote(ref, 200)} holds what looks like a secret. The page has it masked.`);
    }
  }
  return { code, warnings };
}

/** Takes a whole file, since an excerpt may begin in the middle of a private key. Every line keeps its number. */
function mask(text: string): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of findSecrets(text)) {
    if (end <= copied) continue;
    const from = Math.max(start, copied);
    result += text.slice(copied, from) + text.slice(from, end).replace(/[^\n]+/g, MASK);
    copied = end;
  }
  return result + text.slice(copied);
}
