import { resolve } from 'node:path';
import { Failure } from '../../core/index.ts';
import { recompare } from '../changes/recompare.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';
import { reviewNamed } from './review-name.ts';
import { serviceAt } from './service.ts';

const USAGE = 'verdict report REVIEW [OUT.md] [--task SLUG] [--pause | --blocked CONDITION]';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, {
    root: { type: 'string' },
    task: { type: 'string' },
    pause: { type: 'boolean' },
    blocked: { type: 'string' },
  });
  const [review, out, extra] = positionals;
  if (!review || extra !== undefined) throw wrongCall(`Call it like this: ${USAGE}`);

  // Without --root, refs are taken from this folder: code that went unwatched would leave a stale approval standing.
  const request = { ...values, root: resolve('.'), out: out && resolve(out), recompare };
  const { kind, text } = serviceAt(values.root).report(reviewNamed(review), request);
  if (kind === 'active') throw new Failure('content', `${text} To stop here, pass --pause or --blocked CONDITION.`);
  print(text.split('\n'));
  return EXIT.ok;
}
