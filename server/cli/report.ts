import { resolve } from 'node:path';
import { quote } from '../../core/base/text/words.ts';
import { optionsFault } from '../../core/features/report/plan.ts';
import { writeReport } from '../rounds/report.ts';
import { parseCall, WrongCall } from './call.ts';
import { announce, openChain } from './written.ts';

const USAGE = 'verdict report REVIEW [OUT.md] [--task SLUG] [--pause | --blocked CONDITION]';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, {
    root: { type: 'string' },
    task: { type: 'string' },
    pause: { type: 'boolean' },
    blocked: { type: 'string' },
  });
  const [review, out, extra] = positionals;
  if (!review || extra !== undefined) throw new WrongCall(`Call it like this: ${USAGE}`);
  if (out !== undefined && !out.endsWith('.md')) {
    throw new WrongCall(`A report is Markdown. End the name ${quote(out)} in ".md".`);
  }
  const fault = optionsFault(values);
  if (fault) throw new WrongCall(fault);

  const { host, document } = openChain(review, values.root);
  // Unlike a check, this claims nothing of a ref, and a file that went unwatched would leave a stale approval standing.
  const root = resolve(values.root ?? '.');
  const result = writeReport(host, document, { ...values, root, out: out && resolve(out) });
  const advice = result.kind === 'active' ? ' To stop here, pass --pause or --blocked CONDITION.' : '';
  return announce({ ...result, text: result.text + advice });
}
