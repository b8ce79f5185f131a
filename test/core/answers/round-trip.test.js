import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isError } from '../../../core/base/problem.ts';
import { readDocument } from '../../../core/document/read.ts';
import { checkFeedback } from '../../../core/features/check/documents.ts';
import { composeFeedback } from '../../../core/features/form/compose.ts';
import { obstaclesIn } from '../../../core/features/form/obstacles.ts';
import { toAnswersFile } from '../../../core/features/page/answers-file.ts';
import { readAnswers } from '../../../core/features/page/import.ts';
import { dataLine } from '../../../core/features/page/lines.ts';
import { answerKeysIn, saidOn } from '../../../core/meaning/answers/answer-keys.ts';
import { staleAnswers } from '../../../core/meaning/answers/draft.ts';
import { answersIn, draftFrom } from '../../../core/meaning/answers/from-feedback.ts';
import { recapOf } from '../../../core/meaning/answers/recap.ts';
import { feedbackOn } from '../../../core/meaning/chains/find.ts';
import { anyAnswers, sampleReviews } from '../../support/any-answers.js';
import { memoryWorkspace, NOW } from '../../support/memory-host.js';
import { hasSharedFor, SHARED } from '../../support/shared.js';

function publishedSchema() {
  const schema = (name) => JSON.parse(readFileSync(join(SHARED, 'protocol', `${name}.v1.schema.json`), 'utf8'));
  return addFormats(new Ajv({ strict: false, schemas: [schema('review')] })).compile(schema('feedback'));
}

const published = hasSharedFor('feedback against the published schema') ? publishedSchema() : undefined;
const submission = { at: NOW, via: 'page' };

describe.each(sampleReviews())('any answers to $name', ({ name, review, files }) => {
  const workspace = memoryWorkspace(files, { root: false });
  const document = workspace.get(name);
  const forAnyAnswers = (check) =>
    fc.assert(
      fc.property(fc.gen(), (draw) => check(anyAnswers(review, draw))),
      { seed: 5, numRuns: 40, endOnFailure: true },
    );

  test('give valid feedback that reads back to the same answers', () => {
    forAnyAnswers((answers) => {
      expect(obstaclesIn(review, answers, NOW)).toEqual([]);
      const { text } = composeFeedback(workspace, document, answers, submission);
      const written = readDocument('out.feedback.json', text, 'feedback');
      expect(checkFeedback(workspace, written, document, true).filter(isError)).toEqual([]);
      if (published) expect(published(JSON.parse(text)) || published.errors).toBe(true);

      expect(answersIn(written.value)).toEqual(answers);
      expect(staleAnswers(draftFrom(written.value, review), review)).toEqual([]);
    });
  });

  test('give the same feedback by way of an answered page', () => {
    forAnyAnswers((answers) => {
      const html = [
        '<script>',
        dataLine('REVIEW', review),
        dataLine('SEED', toAnswersFile(answers, NOW)),
        '</script>',
      ].join('\r\n');
      const imported = readAnswers(workspace, document, 'page.html', html);
      expect(JSON.parse(imported.text)).toEqual(
        JSON.parse(composeFeedback(workspace, document, answers, submission).text),
      );
    });
  });

  test('are all listed before sending', () => {
    forAnyAnswers((answers) => {
      const lines = recapOf(composeFeedback(workspace, document, answers, submission).feedback);
      for (const answerKey of answerKeysIn(answers).filter((one) => !one.startsWith('screenshot:'))) {
        const line = lines.find((one) => one.answerKey === answerKey);
        for (const words of saidOn(answers, answerKey).words)
          expect([...line.words, ...line.extras].join()).toContain(words);
      }
    });
  });

  const [existing] = feedbackOn(workspace, document);
  if (!existing) return;
  test("keep all that another tool's feedback says", () => {
    const draft = draftFrom(existing.value, review);
    expect(staleAnswers(draft, review)).toEqual([]);
    const again = JSON.parse(composeFeedback(workspace, document, draft.answers, submission).text);
    expect(answersIn(again)).toEqual(answersIn(existing.value));
    expect(again.gaps.toSorted()).toEqual(existing.value.gaps.toSorted());
  });
});
