import { resolve } from 'node:path';
import { isError, type Problem } from '../../core/base/problem.ts';
import { didYouMean, nearest } from '../../core/base/text/nearest.ts';
import { quote } from '../../core/base/text/words.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import { checkInMode, MODES, type ModeName } from '../../core/features/check/modes.ts';
import { checkFile } from '../../core/features/check/workspace-check.ts';
import { describeChain, summarizeChain } from '../../core/features/status/summary.ts';
import { filesWith } from '../../core/meaning/chains/chain.ts';
import { statQuietly } from '../files/disk.ts';
import { type FileError, readText } from '../files/read.ts';
import { EXIT, parseCall, WrongCall } from './call.ts';
import { CommandHost } from './host.ts';
import { asJson, asText, shown } from './output.ts';

interface Result {
  problems: Problem[];
  files: number;
  /** Lines for people, between the problems and the count. */
  notes: string[];
  unreadable: FileError[];
}

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, {
    root: { type: 'string' },
    format: { type: 'string', default: 'text' },
  });
  if (values.format !== 'text' && values.format !== 'json') throw new WrongCall('--format must be text or json.');
  const host = new CommandHost(values.root);
  const [first = '', ...files] = positionals;
  const mode = Object.hasOwn(MODES, first) && files.length > 0 ? (first as ModeName) : undefined;
  if (!mode && files.length > 0) refuseMisspeltMode(first);
  const result = mode ? checkNamed(host, mode, files) : checkPaths(host, positionals.length ? positionals : ['.']);

  for (const { message } of result.unreadable) console.error(message);
  if (values.format === 'text') console.log(asText(result.problems, result.files, result.notes));
  else console.log(asJson(result.problems, mode ?? 'auto', result.unreadable.length === 0));
  if (result.unreadable.length > 0) return EXIT.wrongCall;
  return result.problems.some(isError) ? EXIT.failed : EXIT.ok;
}

function refuseMisspeltMode(word: string): void {
  const near = statQuietly(word) ? undefined : nearest(word, Object.keys(MODES));
  if (near && !word.includes('.')) throw new WrongCall(`There is no mode or file ${quote(word)}. ${didYouMean(near)}`);
}

function checkNamed(host: CommandHost, mode: ModeName, files: string[]): Result {
  const kinds = MODES[mode].kinds(files.length);
  if (!kinds) throw new WrongCall(`Call it like this: verdict check ${mode} ${MODES[mode].usage}`);
  const documents = files.map((file, index) => readDocument(resolve(file), readText(file), kinds[index] ?? 'review'));
  return {
    problems: checkInMode(host, mode, documents as AnyDocument[]),
    files: files.length,
    notes: [],
    unreadable: [],
  };
}

export function checkPaths(host: CommandHost, paths: string[]): Result {
  const folders = paths.filter((path) => statQuietly(path)?.isDirectory()).map((path) => resolve(path));
  const files = paths.filter((path) => !folders.includes(resolve(path)));
  const named = files.map((file) => readDocument(resolve(file), readText(file)));
  for (const document of named) host.include(document);
  const asked = [...named, ...folders.flatMap((folder) => host.includeFolder(folder))];

  const checked = new Map<string, Problem[]>();
  const notes: string[] = [];
  for (const document of asked) {
    if (checked.has(document.file)) continue;
    const members = filesWith(host, document);
    for (const member of members) if (!checked.has(member.file)) checked.set(member.file, checkFile(host, member));
    const review = members.findLast((member) => member.kind === 'review');
    const problems = members.flatMap(({ file }) => checked.get(file) ?? []);
    if (review?.readable) notes.push(`${shown(review.file)}: ${describeChain(summarizeChain(host, review, problems))}`);
  }

  const unreadable = folders.flatMap((folder) => host.disk.faultsIn(folder));
  if (asked.length === 0 && unreadable.length === 0) {
    const names = folders.map(shown).map((name) => (name === '.' ? 'this folder' : name));
    throw new WrongCall(`There is no review or feedback in ${names.join(' or ')}.`);
  }
  return { problems: [...checked.values()].flat(), files: checked.size, notes, unreadable };
}
