import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assistant, at, meta, record, total, turn, user } from './logs.js';
import { tokens, usageOf } from './usage-of.js';

describe('a Claude Code log', () => {
  it('counts each message once, by its last entry', () => {
    const log = [
      { type: 'summary' },
      user(1),
      assistant(2, 'a', [10, 1, 100, 7]),
      assistant(3, 'b', [5, 20], 'claude-test-2'),
      assistant(4, 'a', [10, 30, 100, 7]),
    ];
    expect(usageOf(log)).toEqual({
      status: 'measured',
      scope:
        'The model calls that one Claude Code session and its sub-agents logged, from its start until the logs were read.',
      source: { host: 'Claude Code', method: 'session-transcript', since: at(1), capturedAt: at(59) },
      models: ['claude-test-1', 'claude-test-2'],
      calls: 2,
      tokens: tokens(15, 50, 100, 7),
    });
  });

  it('skips messages that no model wrote', () => {
    const usage = usageOf([assistant(1, 'a', [1, 2]), assistant(2, 'b', [9, 9], '<synthetic>')]);
    expect(usage).toMatchObject({ status: 'measured', calls: 1, models: ['claude-test-1'], tokens: tokens(1, 2) });
  });

  it('counts from a time on, a call by when it ended', () => {
    const log = [assistant(1, 'a', [1, 1], 'old'), assistant(4, 'b', [2, 1]), assistant(5, 'b', [2, 8])];
    const usage = usageOf(log, { since: 5 });
    expect(usage).toMatchObject({ calls: 1, tokens: tokens(2, 8), models: ['claude-test-1'] });
    expect(usage.source.since).toBe(at(5));
  });

  it.each([
    ['no id', assistant(2, undefined, [5, 5])],
    ['a negative count', assistant(2, 'b', [-5, 5])],
    ['a fraction', assistant(2, 'b', [5, 0.5])],
    ['a count in quotes', assistant(2, 'b', [5, 5, '5'])],
    ['no usage', { type: 'assistant', timestamp: at(2), message: { id: 'b' } }],
    ['no time, when a time was given', { ...assistant(2, 'b', [5, 5]), timestamp: 'soon' }],
  ])('leaves out a call with %s, and says so', (_, entry) => {
    expect(usageOf([assistant(1, 'a', [1, 2]), entry], { since: 1 })).toMatchObject({
      status: 'partial',
      reason: 'Left out: 1 call with no usable id, time or counts.',
      tokens: tokens(1, 2),
    });
  });
});

describe('a Codex rollout', () => {
  it('takes each record once, with cached tokens out of the input, and never adds the totals', () => {
    const first = record(2, 'r1', [100, 20, 60, 10]);
    const log = [meta(), turn(1), total(2, [100, 20, 60, 10]), first, first, turn(3, 'gpt-test-2')];
    expect(usageOf([...log, record(4, 'r2', [50, 5]), total(4, [150, 25, 60, 10])])).toMatchObject({
      status: 'measured',
      source: { host: 'Codex', since: at(0) },
      models: ['gpt-test-1', 'gpt-test-2'],
      calls: 2,
      tokens: tokens(80, 25, 60, 10),
    });
  });

  const TOTALS = [
    meta(),
    turn(1),
    total(1, null),
    total(2, [100, 10, 40]),
    total(3, [100, 10, 40]),
    total(4, [250, 30, 140]),
    total(5, null),
    total(6, [20, 2]),
    total(7, [50, 5, 10]),
  ];

  it('takes differences of a total that repeats, resets and is absent', () => {
    expect(usageOf(TOTALS)).toMatchObject({ status: 'measured', calls: 4, tokens: tokens(150, 35, 150) });
  });

  it('takes the first difference from the total before the given time', () => {
    expect(usageOf(TOTALS, { since: 3 })).toMatchObject({ calls: 3, tokens: tokens(90, 25, 110) });
  });

  it('gives the same numbers from records as from totals', () => {
    const amount = fc.nat(1e6);
    const call = fc.tuple(amount, amount, amount, amount).map(([a, b, c, d]) => [a + c + d + 1, b, c, d]);
    fc.assert(
      fc.property(fc.array(call, { minLength: 1 }), (calls) => {
        const sumTo = (last) => [0, 1, 2, 3].map((kind) => calls.slice(0, last + 1).reduce((a, c) => a + c[kind], 0));
        const records = calls.map((counts, index) => record(2, `r${index}`, counts));
        const totals = calls.flatMap((_, index) => [total(2, sumTo(index)), total(2, sumTo(index))]);
        expect(usageOf([meta(), turn(1), ...totals])).toEqual(usageOf([meta(), turn(1), ...records]));
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  it("is partial for a fork that does not tell its own calls from its parent's", () => {
    const usage = usageOf([meta({ forked_from_id: 'parent' }), meta(), turn(1), record(2, 'r', [5, 5])]);
    expect(usage).toMatchObject({ status: 'partial', reason: expect.stringContaining('fork'), calls: 1 });
  });

  it('is partial when whole turns have totals only, unless they are before the given time', () => {
    const log = [meta(), turn(1), total(2, [9, 9]), turn(3), record(4, 'r', [5, 5]), total(4, [14, 14])];
    expect(usageOf(log)).toMatchObject({ status: 'partial', tokens: tokens(5, 5) });
    expect(usageOf(log, { since: 3 })).toMatchObject({ status: 'measured', tokens: tokens(5, 5) });
  });

  it('leaves out a call with more cached tokens than input', () => {
    const usage = usageOf([meta(), record(1, 'a', [5, 5, 6]), record(2, 'b', [1, 1])]);
    expect(usage).toMatchObject({ status: 'partial', calls: 1, tokens: tokens(1, 1) });
  });
});

describe('any log', () => {
  const CUT = JSON.stringify(assistant(2, 'b', [5, 5])).slice(0, -20);

  it('is partial when a damaged line in the period may have held a call', () => {
    const log = [assistant(1, 'a', [1, 1]), CUT, assistant(3, 'c', [1, 1]), assistant(5, 'd', [1, 1])];
    expect(usageOf(log)).toMatchObject({ status: 'partial', reason: 'Left out: 1 damaged line.', calls: 3 });
    expect(usageOf(log, { since: 4 }).status).toBe('measured');
  });

  it('is partial when the damaged line is the last, and has ended', () => {
    expect(usageOf([assistant(1, 'a', [1, 1]), CUT])).toMatchObject({ status: 'partial', calls: 1 });
  });

  it('passes over other noise, and a last line that is still being written', () => {
    expect(usageOf(['', 'null', 'noise', assistant(1, 'a', [1, 1])], { unfinished: CUT })).toMatchObject({
      status: 'measured',
      calls: 1,
    });
  });

  it.each([
    [[], {}, 'The log holds no session of Claude Code or Codex.'],
    [[{ event: 'start' }], {}, 'The log holds no session of Claude Code or Codex.'],
    [[user(1)], {}, 'The log has no token counts.'],
    [[meta(), total(1, null)], {}, 'The log has no token counts.'],
    [[assistant(1, 'a', [1, 1])], { since: 2 }, `The log has no token counts since ${at(2)}.`],
    [[assistant(1, 'a', [2e12, 1])], {}, 'The counts are larger than a review can hold.'],
  ])('is unavailable, with the reason: %#', (log, options, reason) => {
    expect(usageOf(log, options)).toMatchObject({ status: 'unavailable', reason });
  });

  it('lists only model names that the protocol takes, and counts the calls of all', () => {
    const names = ['maker/model:1', `sk-${'a'.repeat(24)}`, ...Array.from({ length: 11 }, (_, n) => `m${n}`)];
    const usage = usageOf(names.map((name) => assistant(1, name, [1, 1], name)));
    expect(usage).toMatchObject({ status: 'measured', calls: 13, models: names.slice(2, 12) });
    expect(usage.scope).toContain('Counted, but not listed: 3 models.');
  });

  it('does not start after it was read, whatever its clock said', () => {
    const usage = usageOf([{ ...assistant(1, 'a', [1, 1]), timestamp: '2099-01-01T00:00:00Z' }]);
    expect(usage.source.since).toBe(at(59));
  });
});
