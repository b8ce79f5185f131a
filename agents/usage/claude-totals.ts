import { type Call, combine, type Entry, membersOf, sumOf, type Tokens, tokensOf } from './calls.ts';

interface Total {
  tokens: Tokens;
  /** When the counting began. A resumed session keeps it, and so may a fork. */
  start: unknown;
  /** A total has no time of its own: it was written between these two. */
  after: number;
  before?: number;
}

/**
 * Claude Code's running totals, which it writes when it exits. They also hold calls that no log lists, such as
 * side questions. They give no number of calls, so they only show that something is missing.
 */
export class ClaudeTotals {
  private readonly totals: Total[] = [];
  private latest = Number.NEGATIVE_INFINITY;

  add(entry: Entry, time: number | undefined): void {
    if (time !== undefined) {
      this.latest = Math.max(this.latest, time);
      const last = this.totals.at(-1);
      if (last) last.before ??= this.latest;
    }
    if (entry.type !== 'cost-state') return;
    const tokens = sumOf(Object.values(membersOf(entry.modelUsage)).map(tokensOfModel));
    this.totals.push({ tokens, start: entry.startTime, after: this.latest });
  }

  /** How many tokens the totals gained from `since` on, beyond these calls. A fork began at `forkedAt`. */
  beyond(calls: readonly Call[], since: number, forkedAt: number | undefined): number {
    const last = this.totals.at(-1);
    if (!last) return 0;
    const run = this.totals.filter(({ start }) => start === last.start);
    // What a fork took over from its parent cannot be told apart in its first total.
    const holdsParent = forkedAt !== undefined && !(Number(last.start) > forkedAt);
    const base = run.findLast(({ after }) => after < since) ?? (holdsParent ? run[0] : undefined);

    const [from, until] = [base?.after ?? Number.NEGATIVE_INFINITY, last.before ?? Number.POSITIVE_INFINITY];
    const between = calls.filter(({ time = from }) => from <= time && time <= until);
    const listed = sumOf([base?.tokens, ...between.map(({ tokens }) => tokens)]);
    const unlisted = combine(last.tokens, listed, (total, known) => Math.max(0, total - known));
    return Object.values(unlisted).reduce((sum, amount) => sum + amount);
  }
}

function tokensOfModel(value: unknown): Tokens | undefined {
  const usage = membersOf(value);
  return tokensOf({
    input: usage.inputTokens,
    output: usage.outputTokens,
    cacheRead: usage.cacheReadInputTokens ?? 0,
    cacheWrite: usage.cacheCreationInputTokens ?? 0,
  });
}
