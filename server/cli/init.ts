import { resolve } from 'node:path';
import { starterReview } from '../../core/index.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';
import { serviceAt } from './service.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { title: { type: 'string' } });
  const [kind, out, extra] = positionals;
  if (!kind || !out || extra) throw wrongCall('Call it like this: verdict init KIND OUT --title TEXT');
  const review = starterReview(kind, values.title);
  serviceAt().createReview(resolve(out), review);
  print(`Wrote ${out} with the id "${review.id}". Replace each [[fill in: …]]; "verdict check" lists them.`);
  return EXIT.ok;
}
