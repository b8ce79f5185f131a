// Every fix removes its problem, keeps the layout, and adds no error but a placeholder or one that was hidden.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edited, exampleFiles } from '../../support/fixtures.js';
import { textOf } from '../../support/memory-host.js';
import { describeWithShared, SHARED } from '../../support/shared.js';
import { fault, withFault } from '../check/mutants.js';
import { problemsWithFixes } from './mend.js';

const identity = ({ code, pointer, message }) => `${code} ${pointer} ${message}`;

/** The checks that keep quiet while a fault is there, and so may speak once it is mended. */
const HIDDEN = [
  [/^flow-resolves: (Create the screen|Rename)/, 'flow-has-no-orphans-or-dead-ends'],
  [/^flow-parts-resolve: Create the part/, 'flow-parts-resolve'],
  [/^sections-resolve: Create the section/, 'choices-well-formed'],
  [/^diagrams-resolve: Rename/, 'diagrams-make-sense', 'diagrams-resolve'],
  [/^item-ids-unique: Rename/, 'replies-answer-something'],
  [/^verdicts-in-vocabulary: Change/, 'summary-is-true', 'gaps-are-derived'],
  [/^matches-the-schema: (Add "agent"|Change)/, 'matches-the-schema'],
];

/** Returns the number of fixes that were tried. */
function tryEveryFix(files, file, options) {
  const before = problemsWithFixes(files, file, options);
  const count = (problems, problem) => problems.filter((other) => identity(other) === identity(problem)).length;
  const isPlainlyLaidOut = (text) =>
    !before.some(({ code }) => code === 'json-syntax') && text.trim() === textOf(JSON.parse(text));
  for (const problem of before) {
    for (const { title, text } of problem.fixes) {
      const after = problemsWithFixes({ ...files, [file]: text }, file, options);
      const context = `${title}, for ${identity(problem)}`;
      expect(count(after, problem), context).toBeLessThan(count(before, problem));
      if (isPlainlyLaidOut(textOf(files[file]))) expect(isPlainlyLaidOut(text), context).toBe(true);
      const added = after.filter(
        (other) =>
          other.severity === 'error' && !before.some((old) => old.code === other.code && old.pointer === other.pointer),
      );
      const hidden = HIDDEN.flatMap(([fix, ...codes]) => (fix.test(`${problem.code}: ${title}`) ? codes : []));
      const unexplained = added.filter(({ code }) => code !== 'nothing-left-to-fill-in' && !hidden.includes(code));
      expect(unexplained.map(identity), context).toEqual([]);
    }
  }
  return before.flatMap((problem) => problem.fixes).length;
}

it('holds for random faults in the examples', () => {
  const all = exampleFiles();
  const anyFile = fc.constantFrom(...Object.keys(all).filter((name) => name.endsWith('.json')));
  let tried = 0;
  const property = fc.property(anyFile, fault, (file, change) => {
    const files = Object.fromEntries(Object.entries(all).filter(([name]) => name.split('/')[0] === file.split('/')[0]));
    tried += tryEveryFix({ ...files, [file]: withFault(JSON.parse(all[file]), change) }, file);
  });
  fc.assert(property, { seed: 2030, numRuns: 600, endOnFailure: true });
  expect(tried).toBeGreaterThan(200);
});

describeWithShared('the conformance cases', () => {
  const read = (name) => readFileSync(join(SHARED, 'conformance', name), 'utf8');

  function textFor(name, { edits = {}, retype = [] }) {
    const apply = (value, [, pointer, member]) => edited(value, { [pointer.slice(1)]: member });
    const value = (edits[name] ?? []).reduce(apply, JSON.parse(read(`files/${name.replace(/^copy-/, '')}`)));
    // A byte order mark is the only thing that is put in front, and reading a file takes it off.
    return retype.reduce((text, [from, to]) => (from === '^' ? text : text.replaceAll(from, to)), textOf(value));
  }

  it('holds for each', () => {
    let tried = 0;
    for (const testCase of JSON.parse(read('cases.json')).cases) {
      const names = testCase.args.filter((arg) => arg.endsWith('.json'));
      const files = Object.fromEntries(names.map((name) => [name, textFor(name, testCase)]));
      for (const name of names) tried += tryEveryFix(files, name, { root: false, now: Date.now() });
    }
    expect(tried).toBeGreaterThan(60);
  });
});
