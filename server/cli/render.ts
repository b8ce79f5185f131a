import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { exportPage, pageFileFor } from '../../core/features/page/export.ts';
import { linesNamed } from '../../core/features/page/lines.ts';
import { pageAssets } from '../files/assets.ts';
import { readText } from '../files/read.ts';
import { writeAtomically } from '../files/write.ts';
import { EXIT, parseCall, WrongCall } from './call.ts';
import { problemLines, shown } from './output.ts';
import { openReview } from './review-file.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [file, out, surplus] = positionals;
  if (file === undefined || surplus !== undefined)
    throw new WrongCall('Call it like this: verdict render REVIEW [OUT.html]');
  const { host, review } = openReview(file, values.root);
  const target = resolve(out ?? pageFileFor(review.file));

  const result = exportPage(host, review, pageAssets());
  if (!('html' in result)) {
    const reasons =
      'errors' in result ? [...problemLines(result.errors), 'A review with errors is not exported.'] : [result.refusal];
    console.error(reasons.join('\n'));
    return EXIT.failed;
  }
  if (existsSync(target) && !isUnansweredPage(readText(target))) {
    throw new WrongCall(`${shown(target)} exists, and is no unanswered page. Name another file to write.`);
  }
  writeAtomically(target, result.html);
  console.log(`Wrote ${shown(target)}.`);
  return EXIT.ok;
}

function isUnansweredPage(html: string): boolean {
  return linesNamed('SEED', html).join().trim() === 'null';
}
