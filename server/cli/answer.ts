import { resolve } from 'node:path';
import { attempt, Failure, nameOf, quietly } from '../../core/index.ts';
import { recordPlanStart } from '../changes/plan-start.ts';
import { shown } from '../files/disk.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print, printError } from './print.ts';
import { reviewNamed } from './review-name.ts';
import { serviceAt } from './service.ts';

const NOTHING_WRITTEN = 'Nothing was written.';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [file, from, out, surplus] = positionals;
  if (file === undefined || from === undefined || surplus !== undefined) {
    throw wrongCall('Call it like this: verdict answer REVIEW ANSWERS.json|PAGE.html [OUT]');
  }
  const review = reviewNamed(file);
  const consent = out === undefined ? undefined : { file: resolve(out) };
  const result = attempt(() => serviceAt(values.root).importAnswers(review, resolve(from), consent));
  if (result instanceof Failure) throw new Failure(result.kind, [...result.reasons, NOTHING_WRITTEN], result.details);
  const target = shown(result.file);
  switch (result.kind) {
    case 'reworded':
      throw new Failure('content', [
        `${nameOf(from)} answers an earlier wording of this review, so its answers could be misread.`,
        '"Verdict: Import answers" in the editor offers them as a draft.',
        NOTHING_WRITTEN,
      ]);
    case 'exists': {
      const state = result.hasErrors ? 'has errors, and may hold other answers' : 'holds other answers';
      throw wrongCall(`${target} ${state}. Name it as OUT to replace them, or name another file.`);
    }
    case 'sent':
      recordPlanStart(quietly(() => serviceAt(values.root).feedback(review)));
      printError(result.notes ?? []);
      print(`${result.unchanged ? `${target} already holds these answers` : `Wrote ${target}`}: ${result.tally}.`);
      return EXIT.ok;
  }
}
