import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feedbackFileFor } from '../../../core/base/file-names.ts';
import { isError } from '../../../core/base/problem.ts';
import { PLACEHOLDER } from '../../../core/base/protocol.ts';
import { readDocument } from '../../../core/document/read.ts';
import { checkInMode } from '../../../core/features/check/modes.ts';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { composeFeedback } from '../../../core/features/form/compose.ts';
import { nextRound } from '../../../core/features/next-round/next-round.ts';
import { pastOf } from '../../../core/meaning/chains/chain.ts';
import { openPoints } from '../../../core/meaning/chains/open-points.ts';
import { anyAnswers, sampleReviews } from '../../support/any-answers.js';
import { memoryWorkspace, NOW, textOf } from '../../support/memory-host.js';
import { filled } from './filled.js';

const DEPTH = 3;
const hostOf = (files) => memoryWorkspace(files, { root: false });
const errorsIn = (problems) => problems.filter(isError).map(({ file, pointer, message }) => [file, pointer, message]);

/** The sample with the rounds before it, and without its own feedback or later rounds. */
function upTo(name, files) {
  const workspace = hostOf(files);
  const earlier = pastOf(workspace, workspace.get(name)).rounds.flatMap(({ review, feedback }) => [
    review.file,
    feedback.file,
  ]);
  return Object.fromEntries([...earlier, name].map((file) => [file, files[file]]));
}

/** With its placeholders defused but as long as they are, a draft shows whether each fits its key. */
function tooLong(review) {
  const defused = textOf(review).replaceAll(PLACEHOLDER, '[[FILL IN:');
  return errorsIn(readDocument('draft.review.json', defused).problems);
}

test.each(sampleReviews())('any answers to $name lead to three more rounds that pass', ({ name, files: all }) => {
  let deepest = 0;
  const property = fc.property(fc.gen(), (draw) => {
    const files = upTo(name, all);
    let last = name;
    for (let depth = 1; depth <= DEPTH; depth++) {
      const asked = hostOf(files);
      const answers = anyAnswers(files[last], draw);
      const { feedback } = composeFeedback(asked, asked.get(last), answers, { at: NOW, via: 'page' });
      files[feedbackFileFor(last)] = feedback;

      const answered = hostOf(files);
      const next = nextRound(answered, answered.get(last));
      if (openPoints({ review: files[last], feedback, changed: [] }).length === 0)
        return void expect(next).toHaveProperty('settled');
      expect(tooLong(next.review)).toEqual([]);

      const earlier = Object.keys(files);
      last = `next/${next.review.id}.review.json`;
      files[last] = filled(next.review);
      const workspace = hostOf(files);
      expect(errorsIn(checkInMode(workspace, 'rounds', [last, ...earlier].map(workspace.get)))).toEqual([]);
      expect(errorsIn(checkFile(workspace, workspace.get(last)))).toEqual([]);
      deepest = Math.max(deepest, depth);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 12, endOnFailure: true });
  expect(deepest).toBe(DEPTH);
});
