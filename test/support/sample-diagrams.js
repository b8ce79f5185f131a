import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { diagramsOf } from '../../core/meaning/diagrams/user-flow.ts';
import { exampleFiles } from './fixtures.js';
import { sharedFiles } from './shared.js';

/** `[name, diagram]` for each diagram of the examples and the shared samples, user flows included. */
export function sampleDiagrams() {
  const shared = sharedFiles().map((file) => [file, readFileSync(file, 'utf8')]);
  return [...Object.entries(exampleFiles()), ...shared].flatMap(([file, text]) => {
    const review = file.endsWith('.json') ? JSON.parse(text) : {};
    return review.items ? diagramsOf(review).map((diagram) => [`${basename(file)}: ${diagram.id}`, diagram]) : [];
  });
}
