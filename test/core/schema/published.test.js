import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { exampleFiles } from '../../support/fixtures.js';
import { describeWithShared, SHARED, sharedFiles } from '../../support/shared.js';
import { fault, withFault } from '../check/mutants.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The published schema, with our two differences of shape: a website is a device, and seconds are optional. */
function published(kind) {
  const withWebsite = (key, value) => (key === 'enum' && value.includes('desktop') ? [...value, 'website'] : value);
  const { validate } = addFormats.get('date-time');
  const formats = { 'date-time': (time) => validate(time.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00')) };
  const read = (name) => JSON.parse(readFileSync(join(SHARED, `protocol/${name}.v1.schema.json`), 'utf8'), withWebsite);
  // Feedback refers to parts of the review's schema.
  return new Ajv({ strict: false, formats, schemas: [read('review'), read('feedback')] }).getSchema(read(kind).$id);
}

describeWithShared('the published schemas', () => {
  it.each(['review', 'feedback'])('accept and refuse the same %s files as ours', (kind) => {
    const examples = Object.entries(exampleFiles()).flatMap(([name, text]) =>
      name.endsWith('.json') ? JSON.parse(text) : [],
    );
    const originals = [...examples, ...sharedFiles().map(readJson)].filter(({ protocol }) => protocol.endsWith(kind));
    const theirs = published(kind);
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
