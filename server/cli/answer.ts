import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { count } from '../../core/base/text/words.ts';
import { importAnswers } from '../../core/features/page/import.ts';
import { feedbackOn } from '../../core/meaning/chains/find.ts';
import { feedbackTarget, isSavedWith } from '../files/feedback-target.ts';
import { readText } from '../files/read.ts';
import { writeAtomically } from '../files/write.ts';
import { EXIT, parseCall, WrongCall } from './call.ts';
import { shown } from './output.ts';
import { openReview } from './review-file.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [file, from, out, surplus] = positionals;
  if (file === undefined || from === undefined || surplus !== undefined) {
    throw new WrongCall('Call it like this: verdict answer REVIEW ANSWERS.json|PAGE.html [OUT]');
  }
  const { host, review } = openReview(file, values.root);
  const imported = importAnswers(host, review, from, readText(from));
  if ('reasons' in imported) {
    const advice = imported.draft ? ['"Verdict: Import answers" in the editor offers them as a draft.'] : [];
    console.error([...imported.reasons, ...advice, 'Nothing was written.'].join('\n'));
    return EXIT.failed;
  }

  const target = out === undefined ? feedbackTarget(host, review) : resolve(out);
  if (existsSync(target)) {
    const isOwnFeedback = feedbackOn(host, review).some((feedback) => feedback.file === target);
    if (!isOwnFeedback)
      throw new WrongCall(`${shown(target)} exists, and is not this review's feedback. Name another file.`);
    if (out === undefined && !isSavedWith(target, imported.feedback)) {
      throw new WrongCall(
        `${shown(target)} holds other answers. Name it as OUT to replace them, or name another file.`,
      );
    }
  }
  writeAtomically(target, imported.text);
  for (const note of imported.notes ?? []) console.error(note);
  const { summary, gaps = [] } = imported.feedback;
  console.log(
    `Wrote ${shown(target)}: ${summary.answered} of ${count(summary.total, 'item')} answered, ${count(gaps.length, 'gap')}.`,
  );
  return EXIT.ok;
}
