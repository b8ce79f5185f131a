import { describe, expect, it } from 'vitest';
import { assistant, compaction, costState, handOver, inSession, sideCall, user } from './logs.js';
import { tokens, usageOf } from './usage-of.js';

const FIRST = assistant(2, 'a', [100, 10]);
const subagent = (session, agentId, entries) => inSession(session, entries, { agentId });

describe('a fork in Claude Code', () => {
  const PARENT = [user(1), FIRST, handOver(3, 'old'), compaction(4), assistant(5, 'b', [200, 20])];
  const OWN = [user(7), assistant(8, 'c', [5, 1])];
  const ONLY_OWN = { status: 'measured', calls: 1, tokens: tokens(5, 1) };
  const resumed = PARENT.map((entry) =>
    entry.type === 'assistant' ? { ...entry, requestSessionId: 'parent' } : entry,
  );
  const branched = PARENT.map((entry) => ({ ...entry, forkedFrom: { sessionId: 'parent' } }));

  it('counts only its own calls, though its totals go on from those of its parent', () => {
    expect(usageOf(inSession('fork', [...resumed, ...OWN, costState(0, [305, 31])]))).toMatchObject(ONLY_OWN);
  });

  it('leaves out the sub-agents that a branch has copied', () => {
    const others = [subagent('parent', 'old', [assistant(3, 's', [9, 9])])];
    expect(usageOf(inSession('fork', [...branched, ...OWN, costState(6, [5, 1])]), { others })).toMatchObject(ONLY_OWN);
  });

  it('does not take the compaction that it starts with for its own', () => {
    expect(usageOf([compaction(4), ...OWN, costState(0, [305, 31])])).toMatchObject(ONLY_OWN);
  });

  it('counts a message that names this very session', () => {
    expect(usageOf(inSession('fork', OWN, { requestSessionId: 'fork' }))).toMatchObject(ONLY_OWN);
  });

  it.each([
    ['a branch', [...branched, ...OWN, costState(6, [12, 1])]],
    ['a fork', [...resumed, ...OWN, costState(0, [305, 31]), user(9), costState(0, [317, 32])]],
  ])('still notices what only the totals of %s hold', (_, log) => {
    expect(usageOf(inSession('fork', log))).toMatchObject({ status: 'partial', tokens: tokens(5, 1) });
  });
});

describe('a compaction in Claude Code', () => {
  const LOG = [user(1), FIRST, compaction(4), assistant(5, 'b', [20, 2])];

  it('is counted from its record, with its model and each attempt that was answered', () => {
    const record = [...sideCall(3, 'x', undefined), ...sideCall(3, 'y', [7, 1]), ...sideCall(4, 'z', [7, 3, 50])];
    expect(usageOf(LOG, { others: [record] })).toMatchObject({
      status: 'measured',
      calls: 4,
      models: ['claude-test-1', 'claude-test-side'],
      tokens: tokens(134, 16, 50),
    });
  });

  it('makes the usage partial without a record, unless it was before the given time', () => {
    const others = [sideCall(4, 'x', [7, 1], 'title')];
    expect(usageOf(LOG, { others }).reason).toBe('Left out: 1 compaction with no record of its call.');
    expect(usageOf(LOG, { others, since: 5 })).toMatchObject({ status: 'measured', calls: 1 });
  });

  it('keeps the counts of a message that is written again with none', () => {
    expect(usageOf([FIRST, assistant(2, 'a', [0, 0])]).tokens).toEqual(tokens(100, 10));
  });
});

describe('a sub-agent of Claude Code', () => {
  const LOG = inSession('main', [FIRST, handOver(4, 'digger'), assistant(5, 'b', [20, 2])]);

  it('is counted, but not a message that it repeats', () => {
    const others = [subagent('main', 'digger', [FIRST, assistant(3, 's', [3, 3])])];
    expect(usageOf(LOG, { others })).toMatchObject({ status: 'measured', calls: 3, tokens: tokens(123, 15) });
  });

  it('makes the usage partial without its log, unless it worked before the given time', () => {
    expect(usageOf(LOG).reason).toBe('Left out: 1 sub-agent with no log to read.');
    expect(usageOf(LOG, { since: 5 }).status).toBe('measured');
  });

  it('makes the usage partial with a damaged log', () => {
    const others = [[...subagent('main', 'digger', [user(3)]), '{"type":"assistant",']];
    expect(usageOf(LOG, { others }).reason).toBe('Left out: 1 damaged line.');
  });
});

describe("Claude Code's own totals", () => {
  const RESUMED = [user(5), assistant(6, 'b', [20, 2])];

  it('show calls that no log lists, in the period in which they were made', () => {
    const log = [FIRST, costState(0, [1300, 15]), ...RESUMED, costState(0, [1320, 17])];
    expect(usageOf(log)).toMatchObject({
      status: 'partial',
      reason: "Claude Code's own totals hold 1,205 tokens more than its logs list.",
      tokens: tokens(120, 12),
    });
    expect(usageOf(log, { since: 5 }).status).toBe('measured');
  });

  it('are not made up for by calls that came later', () => {
    expect(usageOf([FIRST, costState(0, [110, 10]), ...RESUMED]).status).toBe('partial');
  });

  it.each([
    ['go on', [FIRST, costState(0, [103, 13]), ...RESUMED, costState(0, [123, 15])]],
    ['start again', [FIRST, costState(0, [103, 13]), ...RESUMED, costState(5, [20, 2])]],
    ['end with a sub-agent', [FIRST, costState(0, [103, 13])]],
  ])('raise no doubt when they agree and %s', (_, log) => {
    expect(usageOf(log, { others: [[assistant(3, 's', [3, 3])]] }).status).toBe('measured');
  });
});
