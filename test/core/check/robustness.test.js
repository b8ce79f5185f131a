import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { describeChain, summarizeChain } from '../../../core/features/status/summary.ts';
import { errorsIn } from '../../../core/schema/errors.generated.js';
import { feedback, review } from '../../../core/schema/validators.generated.js';
import { exampleFiles } from '../../support/fixtures.js';
import { memoryWorkspace } from '../../support/memory-host.js';
import { fault, withFault } from './mutants.js';

const FILES = exampleFiles();
const RUNS = { seed: 2030, numRuns: 8 * Number(process.env.VERDICT_RUNS ?? 50) };
const anyFile = fc.constantFrom(...Object.keys(FILES).filter((name) => name.endsWith('.json')));

/** Checks a file and its neighbours, and returns the problems of that file. */
function survive(file, content) {
  const neighbours = Object.entries(FILES).filter(([name]) => name.split('/')[0] === file.split('/')[0]);
  const workspace = memoryWorkspace({ ...Object.fromEntries(neighbours), [file]: content });
  const problems = workspace.all.flatMap((document) => checkFile(workspace, document));
  for (const { code, message, range } of problems) {
    expect(code, message).not.toBe('checker-failed');
    expect(message).not.toMatch(/undefined|NaN|\n/);
    expect(range.end.line).toBe(range.start.line);
  }
  for (const review of workspace.all.filter(({ kind }) => kind === 'review')) {
    expect(describeChain(summarizeChain(workspace, review, problems))).toMatch(/\d rounds?:/);
  }
  return problems.filter((problem) => problem.file === file);
}

it('survives any few faults', () => {
  const property = fc.property(anyFile, fc.array(fault, { minLength: 1, maxLength: 4 }), (file, faults) => {
    survive(file, faults.reduce(withFault, JSON.parse(FILES[file])));
  });
  fc.assert(property, RUNS);
});

it('calls a value valid exactly when the validator that explains finds no error in it', () => {
  const verdicts = new Set();
  const property = fc.property(anyFile, fault, (file, one) => {
    const sound = JSON.parse(FILES[file]);
    const kind = sound.protocol.split('/')[1];
    const value = withFault(sound, one);
    const isValid = { review, feedback }[kind](value);
    verdicts.add(isValid);
    expect(isValid).toBe(errorsIn(kind, value).length === 0);
  });
  fc.assert(property, { ...RUNS, numRuns: 4 * RUNS.numRuns });
  expect(verdicts.size).toBe(2);
});

it('gives a file that is cut off one syntax error, and does not call it empty', () => {
  const property = fc.property(anyFile, fc.noBias(fc.nat()), (file, cut) => {
    const text = FILES[file].trimEnd();
    const problems = survive(file, text.slice(0, 1 + (cut % (text.length - 1))));
    expect(problems).toMatchObject([{ code: 'json-syntax', message: expect.not.stringContaining('empty') }]);
  });
  fc.assert(property, RUNS);
});

it('reports a syntax error exactly when JSON.parse refuses the text', () => {
  const typed = fc.constantFrom(
    '',
    '"',
    ',',
    ':',
    '{',
    '}',
    '[',
    ']',
    '\\',
    '/*',
    '//',
    '\n',
    '\u00a0',
    '\u2028',
    '\v',
    '-',
    '🌱',
  );
  const property = fc.property(anyFile, fc.noBias(fc.nat()), fc.nat(3), typed, (file, at, removed, inserted) => {
    const offset = at % FILES[file].length;
    const text = FILES[file].slice(0, offset) + inserted + FILES[file].slice(offset + removed);
    const isRefused = survive(file, text).some(({ code }) => code === 'json-syntax');
    if (isRefused) expect(() => JSON.parse(text)).toThrow();
    else expect(() => JSON.parse(text)).not.toThrow();
  });
  fc.assert(property, RUNS);
});
