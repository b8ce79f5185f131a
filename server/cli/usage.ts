import { readFileSync } from 'node:fs';
import { measure, unavailable } from '../../agents/usage/measure.ts';
import { withUsage } from '../../agents/usage/write.ts';
import type { ReviewDocument, Usage } from '../../core/index.ts';
import { Failure, readDocument, readText } from '../../core/index.ts';
import { count, parseDateTime, quote, toUtc } from '../../core/toolkit.ts';
import { type Agent, agentsInEnvironment, findSession } from '../agents/find-session.ts';
import { readSession } from '../agents/logs.ts';
import { disk, refuseSpecialFile, shown } from '../files/disk.ts';
import { problemLines } from '../problem-text.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';
import { reviewNamed } from './review-name.ts';

const BYTE_ORDER_MARK = '\uFEFF';
const CALL = 'Call it like this: verdict usage REVIEW [--claude|--codex|--log FILE] [--since TIME]';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, {
    log: { type: 'string' },
    claude: { type: 'boolean' },
    codex: { type: 'boolean' },
    since: { type: 'string' },
  });
  const [file, extra] = positionals;
  if (!file || extra || values.log === '' || [values.log, values.claude, values.codex].filter(Boolean).length > 1) {
    throw wrongCall(CALL);
  }
  refuseSpecialFile('write', reviewNamed(file));
  const since = values.since === undefined ? undefined : parseSince(values.since);

  const found = values.log ? { file: values.log } : await findSession(agentOf(values), since);
  const logs = 'file' in found ? await readSession(found.file) : [];
  const period = { since, now: Date.now() };
  const usage = 'file' in found ? measure(logs, period) : unavailable(found.host, found.reason, period);

  // The review is read last, so that an edit made while a long log was read is kept.
  const review = readReview(file);
  // The wrong file or folder is a slip, and the log that the counts came from may be gone.
  if (!logs[0]?.session && review.value.usage?.tokens) {
    const advice = 'To replace them all the same, remove its "usage" first.';
    throw wrongCall(`${usage.reason} ${file} keeps the counts that it has. ${advice}`);
  }
  const mark = readFileSync(file, 'utf8').startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  disk.write(file, mark + withUsage(review, usage));
  const more = logs.length > 1 ? ` and ${count(logs.length - 1, 'more log')}` : '';
  const source = 'file' in found ? `, from ${shown(found.file)}${more}` : '';
  print([`Wrote the usage in ${file}${source}.`, describe(usage)]);
  return EXIT.ok;
}

function parseSince(text: string): number {
  const since = parseDateTime(toUtc(text));
  if (since === undefined) {
    throw wrongCall(`--since ${quote(text)} is not a date and time with a zone. Write it like 2030-01-31T17:00:00Z.`);
  }
  if (since > Date.now())
    throw wrongCall(`--since ${quote(text)} is in the future. Give the time at which the work began.`);
  return since;
}

function agentOf({ claude, codex }: { claude?: boolean; codex?: boolean }): Agent {
  if (claude || codex) return claude ? 'claude' : 'codex';
  const [agent, other] = agentsInEnvironment();
  if (!agent) throw wrongCall(`No agent's session is named in the environment, so say which log to read. ${CALL}`);
  // One agent has started the other, and the environment does not tell which.
  if (other) throw wrongCall('The environment names a session of each agent. Add --claude or --codex.');
  return agent;
}

function readReview(file: string): ReviewDocument {
  const review = readDocument(file, readText(disk, file), 'review');
  if (review.readable) return review;
  throw new Failure('file', [
    `Cannot write the usage in ${file}, which is unchanged:`,
    ...problemLines(review.problems),
  ]);
}

function describe({ status, reason, calls = 0, tokens }: Usage): string {
  if (!tokens) return `${status}: ${reason}`;
  const amounts = [
    [tokens.input, 'input'],
    [tokens.output, 'output'],
    [tokens.cacheRead, 'read from cache'],
    [tokens.cacheWrite, 'written to cache'],
  ] as const;
  const listed = amounts.map(([amount, kind]) => `${amount.toLocaleString('en-US')} ${kind}`).join(', ');
  return `${status}: ${count(calls, 'call')}; tokens: ${listed}.${reason ? ` ${reason}` : ''}`;
}
