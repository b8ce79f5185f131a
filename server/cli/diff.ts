import { type Answered, attempt, CommandWorkspace, Failure, readText, Service } from '../../core/index.ts';
import { series } from '../../core/toolkit.ts';
import { recompare } from '../changes/recompare.ts';
import { submitChange } from '../changes/submit.ts';
import { disk, shown } from '../files/disk.ts';
import { parseCall, wrongCall } from './call.ts';
import { ROUND_FLAGS, showRound } from './made-round.ts';
import { reviewNamed } from './review-name.ts';
import { afterChangesAsked, waitOptions } from './wait.ts';

const FLAGS = {
  ...ROUND_FLAGS,
  staged: { type: 'boolean' },
  plan: { type: 'string' },
  notes: { type: 'string' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, FLAGS);
  const [base, head, surplus] = positionals;
  if (surplus !== undefined) {
    throw wrongCall('Call it like this: verdict diff [BASE [HEAD]] [--staged] [--plan REVIEW] [--notes FILE.md]');
  }
  for (const flag of ['plan', 'notes', 'name', 'dir'] as const) {
    if (values[flag]?.trim() === '') throw wrongCall(`--${flag} must not be empty.`);
  }
  const options = waitOptions(values);
  const plan = values.plan && reviewNamed(values.plan);
  const [folder, notesFile] = [values.dir, values.notes].map((file) => file && disk.path.resolve('.', file));
  const notes = notesFile ? { text: readText(disk, notesFile), name: notesFile } : undefined;
  const { staged, name } = values;
  const round = submitChange({ cwd: options.root ?? process.cwd(), base, head, staged, plan, notes, name, folder });
  return showRound(round, { ...options, noOpen: values['no-open'], whatNext: (answered) => whatNext(answered, round) });
}

function whatNext(
  { review, change, exitCode }: Answered,
  { sha256, root }: { sha256: string; root: string },
): string[] {
  if (!change) return [];
  const replaced = `The review was made anew while it was open. These answers are to ${shown(change.source)}.`;
  return [
    ...(change.sha256 === sha256 ? [] : [replaced]),
    ...(exitCode === 0 ? ifMoved(review, root) : afterChangesAsked(change.openIds, 'run the same command again')),
  ];
}

/** The code may have been edited while the page was open. */
function ifMoved(review: string, root: string): string[] {
  const moved = attempt(() => new Service(new CommandWorkspace(disk, root)).movedSince(review, recompare));
  if (moved instanceof Failure) return [`The code cannot be compared with what was accepted. ${moved.message}`];
  if (moved.length === 0) return [];
  const files = moved.map(({ path, how }) => `${path} ${how}`);
  return [`Since the review was made, ${series(files, 'and', 8)}. That is not accepted: run the same command again.`];
}
