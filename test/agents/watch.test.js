import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { loadProfiles } from '../../agents/status/profiles.ts';
import { QUIET_MS } from '../../agents/status/tracker.ts';
import { Watch } from '../../agents/status/watch.ts';

const PROFILE = {
  modal: { questionPattern: '\\?', buttonPattern: '^\\d (.+)' },
  spinner: { patterns: [{ regex: '^busy' }] },
  settledPrompt: { regex: '^>' },
  footerChrome: { regions: [{ sentinel: { pattern: '^clock' } }] },
};
const MODAL = 'Dig?\n1 Yes\n2 No';
const readerOf = (profile) => loadProfiles({ mine: profile }).readers.get('mine');

let watch;
let states;
beforeEach(() => {
  vi.useFakeTimers();
  states = [];
  watch = new Watch(readerOf(PROFILE), () => states.push(watch.status.state));
});
afterEach(() => {
  watch.dispose();
  vi.useRealTimers();
});

async function show(screen, forMs = 300) {
  watch.write(`\x1b[2J\x1b[H${screen.replaceAll('\n', '\r\n')}`);
  await vi.advanceTimersByTimeAsync(forMs);
}

async function repeat(screenOf) {
  for (let frame = 0; frame < 20; frame += 1) await show(screenOf(frame));
}

describe('watching an agent', () => {
  it('does not take a prompt just before a modal for idle', async () => {
    await show('>', QUIET_MS - 200);
    await show(MODAL, 5000);
    expect(states).toEqual(['approval']);
  });

  it('stays at working while text streams above a prompt, and is idle once it stops', async () => {
    await show('busy\n>');
    await repeat((frame) => `word ${frame}\n>`);
    expect(states).toEqual(['working']);
    await vi.advanceTimersByTimeAsync(QUIET_MS);
    expect(states).toEqual(['working', 'idle']);
  });

  it('is idle although the same screen is drawn again and the footer ticks', async () => {
    await repeat((frame) => `done\n>\nclock ${frame}`);
    expect(states).toEqual(['idle']);
  });

  it('stays idle while the user types, but not when the agent writes', async () => {
    await show('done\n>', 2000);
    await repeat((frame) => `done\n> ${'a'.repeat(frame)}`);
    expect(states).toEqual(['idle']);
    await show('done\nmore\n>');
    expect(states).toEqual(['idle', 'working']);
  });

  it('holds its state over a redraw, but not over a screen that it cannot read', async () => {
    await show(MODAL);
    await show('');
    await show(MODAL);
    expect(states).toEqual(['approval']);
    await show('something else', 1000);
    expect(states).toEqual(['approval', 'unknown']);
  });

  it('keeps the last state if an edited profile says so', async () => {
    await show('busy');
    watch.use(readerOf({ ...PROFILE, dispatchOrder: { order: ['spinner'], onNoMatch: 'preserve-last' } }));
    await show('something else', 5000);
    expect(states).toEqual(['working']);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('joins an escape sequence that arrives in pieces, on the alternate screen', async () => {
    for (const piece of ['>\x1b[?10', '49h\x1b[', 'Hbu', 'sy']) watch.write(piece);
    await vi.advanceTimersByTimeAsync(300);
    expect(states).toEqual(['working']);
  });

  it('tells nothing after its end', async () => {
    await show('>');
    watch.write('busy');
    watch.dispose();
    await show(MODAL, 5000);
    expect(states).toEqual([]);
  });
});
