import { own } from '../../core/base/collections.ts';
import { asJson } from '../../core/base/json-template.ts';
import { nearest } from '../../core/base/text/nearest.ts';
import { quote, quoteAll } from '../../core/base/text/words.ts';
import { STARTERS, startReview } from '../../core/features/starters/starters.ts';
import { titleFault } from '../../core/features/starters/title.ts';
import { writeNew } from '../files/write.ts';
import { EXIT, parseCall, WrongCall } from './call.ts';
import { requireReviewName } from './review-name.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { title: { type: 'string' } });
  const [kind, out, extra] = positionals;
  if (!kind || !out || extra) throw new WrongCall('Call it like this: verdict init KIND OUT --title TEXT');
  const starter = own(STARTERS, kind);
  if (!starter) {
    const near = nearest(kind, Object.keys(STARTERS));
    const advice = near ? `Did you mean "${near}"?` : `Use ${quoteAll(Object.keys(STARTERS), 'or')}.`;
    throw new WrongCall(`There is no starter ${quote(kind)}. ${advice}`);
  }
  requireReviewName(out);
  const fault = values.title === undefined ? undefined : titleFault(values.title);
  if (fault) throw new WrongCall(fault);

  const review = startReview(starter.content, values.title);
  writeNew(out, `${asJson(review)}\n`);
  console.log(`Wrote ${out} with the id "${review.id}". Replace each [[fill in: …]]; "verdict check" lists them.`);
  return EXIT.ok;
}
