// The one way in which tests call the checker, so that they outlive its inner structure.
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { checkInMode, MODES } from '../../../core/features/check/modes.ts';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { memoryWorkspace, textOf } from '../../support/memory-host.js';

const CODE = { 'src/seeds.js': 'one\ntwo\nthree\n' };

class Call {
  constructor(run, options = {}) {
    this.run = () => run(options);
    /** With another `now`, or `root: false`. */
    this.with = (others) => new Call(run, others);
  }
}

/** `verdict check MODE FILE…`. The files are called 1.json, 2.json and so on. */
export function mode(name, ...contents) {
  return new Call((options) => {
    const kinds = MODES[name].kinds(contents.length);
    const documents = contents.map((content, index) =>
      readDocument(`${index + 1}.json`, textOf(content), kinds[index]),
    );
    return { documents, problems: checkInMode(memoryWorkspace(CODE, options), name, documents) };
  });
}

/** Files that find each other by id, as in the editor. */
export function folder(files) {
  return new Call((options) => {
    const workspace = memoryWorkspace({ ...CODE, ...files }, options);
    return { documents: workspace.all, problems: workspace.all.flatMap((document) => checkFile(workspace, document)) };
  });
}

/** The text under a range. A lone bracket says too little, so there the pointer stands in. */
function under(documents, { file, range, pointer }) {
  expect(range.end.line).toBe(range.start.line);
  const { source } = documents.find((document) => document.file === file);
  const line = source.text.split(/\r\n?|\n/)[range.start.line];
  const text = line.slice(range.start.character, range.end.character);
  return (text === '{' || text === '[') && pointer ? pointer : text;
}

const expectation = (severity) => (code, at, words, more) => ({
  severity,
  code,
  at,
  ...(words && { message: expect.stringContaining(words) }),
  ...more,
});

/** `(code, the text under the range, words of the message, { file, pointer, related })` */
export const error = expectation('error');
export const warning = expectation('warning');

/** Asserts all the problems of `input`, in order. A bare value or text is checked as a review. */
export function check(input, expected) {
  const { documents, problems } = (input instanceof Call ? input : mode('review', input)).run();
  const found = problems.map((problem) => ({
    ...problem,
    at: under(documents, problem),
    related: problem.related?.map((place) => `${place.file} ${under(documents, place)}`),
  }));
  const lines = found.map(({ severity, code, at, message }) => `${severity} ${code} at ${at.slice(0, 80)}: ${message}`);
  expect(found, `Found: ${lines.join('\n')}\n`).toMatchObject(expected);
}

/** A suite from a table of `name: [input, ...expected]`. */
export function checks(title, table) {
  describe(title, () => {
    for (const [name, [input, ...expected]] of Object.entries(table)) it(name, () => check(input, expected));
  });
}
