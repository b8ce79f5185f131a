// The one way in which these tests call the desk, and the inputs that they vary.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { faultLine, runDesk } from '../../desk/index.ts';
import { EXAMPLES } from '../../scripts/editor/profile.mjs';
import { check, warning } from '../core/check/check.js';
import { NOW, textOf } from '../support/memory-host.js';

export const example = (name) => JSON.parse(readFileSync(join(EXAMPLES, 'desk', `${name}.json`), 'utf8'));

/** The files are called 1.json, 2.json and so on. */
export function attempt(kind, ...inputs) {
  const files = inputs.map((input, index) => ({ file: `${index + 1}.json`, text: textOf(input) }));
  return runDesk(kind, files, NOW);
}

/** The outcome of a valid input. Its review is held to the checker on the way. */
export function desk(kind, ...inputs) {
  const { faults, response, cautions, review } = attempt(kind, ...inputs);
  expect(faults?.map(faultLine)).toBeUndefined();
  check(review, kind === 'workforce' && review.items.length > 60 ? [warning('very-long-review', '"items"')] : []);
  return { response, data: response.data, cautions, review };
}

/** `field: message` for each fault of an input. */
export function faultsOf(kind, ...inputs) {
  return attempt(kind, ...inputs).faults?.map(({ field, message }) => `${field}: ${message}`);
}

export const saying = (words) => expect.stringContaining(words);
