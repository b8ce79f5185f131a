import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { exampleFiles } from '../../support/fixtures.js';
import { publishedValidator } from '../../support/published.js';
import { describeWithShared, sharedFiles } from '../../support/shared.js';
import { fault, withFault } from '../check/mutants.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

describeWithShared('the published schemas', () => {
  it.each(['review', 'feedback'])('accept and refuse the same %s files as ours', (kind) => {
    const examples = Object.entries(exampleFiles()).flatMap(([name, text]) =>
      name.endsWith('.json') ? JSON.parse(text) : [],
    );
    const originals = [...examples, ...sharedFiles().map(readJson)].filter(({ protocol }) => protocol.endsWith(kind));
    const theirs = publishedValidator(kind);
    const seen = new Set();
    const property = fc.property(fc.nat(originals.length - 1), fault, (index, change) => {
      const mutant = withFault(originals[index], change);
      const { problems } = readDocument('a.json', JSON.stringify(mutant), kind);
      const ours = problems
        .filter(({ code }) => code === 'matches-the-schema')
        .map((one) => `${one.pointer}: ${one.message}`);
      const isValid = theirs(mutant);
      seen.add(isValid);
      expect(ours.length === 0, JSON.stringify([ours, theirs.errors?.slice(0, 3)])).toBe(isValid);
    });
    fc.assert(property, { seed: 2030, numRuns: 2000, endOnFailure: true });
    expect(seen.size).toBe(2);
  });
});
