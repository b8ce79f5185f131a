import { describe, expect, it } from 'vitest';
import { compacted, meta, record, spawned, total, turn } from './logs.js';
import { tokens, usageOf } from './usage-of.js';

const ONLY_OWN = { status: 'measured', calls: 1, tokens: tokens(5, 1) };

describe('a fork in Codex', () => {
  const FORK = meta({ id: 'fork', forked_from_id: 'parent', history_base: { thread_id: 'parent' } });

  it.each([
    ['records', [turn(1), record(2, 'r', [5, 1]), total(2, [105, 11])]],
    ["records after its parent's total", [total(0, [100, 10]), turn(1), record(2, 'r', [5, 1])]],
    ["totals that go on from its parent's", [turn(1), total(2, [105, 11], [5, 1])]],
    ["totals that start with its parent's", [total(0, [100, 10], [60, 4]), turn(1), total(2, [105, 11])]],
  ])('with a history base is measured from %s', (_, entries) => {
    expect(usageOf([FORK, ...entries])).toMatchObject(ONLY_OWN);
  });

  it("leaves out a first total in which its own call cannot be told from its parent's", () => {
    const usage = usageOf([FORK, turn(1), total(2, [100, 10]), total(3, [105, 11])]);
    expect(usage).toMatchObject({ ...ONLY_OWN, status: 'partial' });
  });

  it("leaves out the replayed records that name its parent's thread", () => {
    const replayed = [meta({ id: 'parent' }), turn(0), record(0, 'p', [100, 10], 'parent'), total(0, [100, 10])];
    const log = [meta({ id: 'fork', forked_from_id: 'parent' }), ...replayed, turn(1), record(2, 'r', [5, 1], 'fork')];
    expect(usageOf(log)).toMatchObject(ONLY_OWN);
  });
});

describe('a sub-agent of Codex', () => {
  const MAIN = [meta({ id: 'main' }), turn(1), spawned(1, 'child'), record(4, 'r', [5, 1])];

  it.each([
    ['records', record(3, 's', [20, 2])],
    ['totals', total(3, [120, 12])],
  ])("is counted by its %s, from where the copy of its parent's history ends", (_, call) => {
    const head = meta({ id: 'child', forked_from_id: 'main', subagent_history_start_ordinal: 6 });
    const copy = [
      meta({ id: 'main' }),
      record(2, 'p', [100, 10]),
      total(2, [100, 10]),
      spawned(2, 'x'),
      compacted(2, 'y'),
    ];
    const child = [head, ...copy, turn(2), call].map((entry, ordinal) => ({ ...entry, ordinal }));
    expect(usageOf(MAIN, { others: [child] })).toMatchObject({ status: 'measured', calls: 2, tokens: tokens(25, 3) });
  });

  it('makes the usage partial without its rollout, unless it worked before the given time', () => {
    expect(usageOf(MAIN).reason).toBe('Left out: 1 sub-agent with no log to read.');
    expect(usageOf(MAIN, { since: 2 })).toMatchObject(ONLY_OWN);
  });
});

it('a compaction in Codex is counted by its record, and missed without one', () => {
  const log = [meta(), turn(1), record(2, 'r', [5, 1])];
  expect(usageOf([...log, compacted(2, 'r')])).toMatchObject(ONLY_OWN);
  expect(usageOf([...log, compacted(3, 'other')]).reason).toBe('Left out: 1 compaction with no record of its call.');
});

it('a rewound Codex session is partial without its first rollout', () => {
  const log = [meta({ history_base: { thread_id: 'session' } }), turn(3), record(4, 'r', [5, 1])];
  expect(usageOf(log)).toMatchObject({ status: 'partial', reason: expect.stringContaining('rewound') });
  const others = [[meta(), turn(1), record(2, 'p', [100, 10])]];
  expect(usageOf(log, { others })).toMatchObject({ status: 'measured', tokens: tokens(105, 11) });
});
