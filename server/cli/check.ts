import { resolve } from 'node:path';
import type { CheckResult, ModeName } from '../../core/index.ts';
import { Checker, isError, MODES } from '../../core/index.ts';
import { didYouMean, nearest, quote } from '../../core/toolkit.ts';
import { disk, shown } from '../files/disk.ts';
import { problemLines, tallyOf } from '../problem-text.ts';
import { EXIT, parseCall, workspaceAt, wrongCall } from './call.ts';
import { adviceOnMarkdown } from './markdown-advice.ts';
import { print, printError, printJson } from './print.ts';

type Gate = (root: string | undefined, request: { paths: string[]; mode?: ModeName }) => CheckResult;

/** The launcher sends each call with `--require-settled` to the bundle that has a `gate`. */
export function runCheck(args: string[], gate?: Gate): number {
  const { values, positionals } = parseCall(args, {
    root: { type: 'string' },
    format: { type: 'string', default: 'text' },
    'require-settled': { type: 'boolean' },
  });
  if (values.format !== 'text' && values.format !== 'json') throw wrongCall('--format must be text or json.');
  // An unset shell variable must not turn into the current folder.
  if (positionals.includes('')) throw wrongCall('One of the paths is empty.');
  const checker = new Checker(workspaceAt(values.root));
  const [first = '.', ...files] = positionals;
  const mode = Object.hasOwn(MODES, first) && files.length > 0 ? (first as ModeName) : undefined;
  if (!mode && files.length > 0) refuseMisspeltMode(first);
  const paths = (mode ? files : [first, ...files]).map((path) => resolve(path));
  const plainly = () => (mode ? checker.checkExactly(mode, paths) : checker.check(paths));
  if (values['require-settled'] && !gate) throw new Error('This bundle has no gate.');
  const result = gate && values['require-settled'] ? gate(values.root, { paths, mode }) : plainly();

  printError([...result.unreadable, ...positionals.flatMap((path) => adviceOnMarkdown(path) ?? [])]);
  if (values.format === 'json') printJson(asJson(result, mode ?? 'auto'));
  else print([...problemLines(result.problems), ...result.chains, tallyOf(result)]);
  if (result.unreadable.length > 0) return EXIT.wrongCall;
  return result.problems.some(isError) ? EXIT.failed : EXIT.ok;
}

function refuseMisspeltMode(word: string): void {
  const near = disk.stat(word) ? undefined : nearest(word, Object.keys(MODES));
  if (near && !word.includes('.')) throw wrongCall(`There is no mode or file ${quote(word)}. ${didYouMean(near)}`);
}

function asJson({ problems, unreadable }: CheckResult, mode: string): object {
  const entries = problems.map(({ severity, code, message, file, pointer, range, related }) => ({
    severity,
    code,
    message,
    file: shown(file),
    pointer,
    range,
    related: related?.map((entry) => ({ ...entry, file: shown(entry.file) })),
  }));
  return { ok: unreadable.length === 0 && !problems.some(isError), mode, problems: entries };
}
