import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lastScreenOf } from '../../agents/status/capture.ts';
import { loadProfiles, SHIPPED } from '../../agents/status/profiles.ts';
import { GENEROUS_SIZE, Screen } from '../../agents/status/screen.ts';
import { Tracker } from '../../agents/status/tracker.ts';
import { describeWithShared, hasShared, SHARED } from '../support/shared.js';
import { ALL, CLAUDE, CODEX, overlaid } from './screens.js';

const { readers } = loadProfiles();
const statusOf = (agent, lines) => readers.get(agent).read(lines).status;
const SIZES = [{ columns: 30, rows: 100 }, { columns: 80, rows: 50 }, { columns: 132, rows: 43 }, GENEROUS_SIZE];

async function drawn(lines, size) {
  const screen = new Screen(size);
  await screen.write(`old\r\ntext\x1b[2J\x1b[H${lines.map((line) => `\x1b[1m${line}\x1b[0m`).join('\r\n')}`);
  return screen.lines();
}

describe('the shipped profiles', () => {
  it("pass the checks of a user's profile", () => {
    expect(loadProfiles(SHIPPED).faults).toEqual([]);
  });

  it.each(ALL)('read %s as %s with %s, at any size', async (agent, state, _, lines) => {
    expect(statusOf(agent, lines).state).toBe(state);
    for (const size of SIZES) expect(statusOf(agent, await drawn(lines, size)).state).toBe(state);
  });

  it('give the question with its command, the choices and the last words', () => {
    expect(statusOf('claude', CLAUDE.approval['a command'])).toEqual({
      state: 'approval',
      question: 'Do you want to proceed? (rm -r weeds)',
      choices: ['Yes', 'Yes, and never ask in this garden', 'No'],
      lastWords: 'Three beds fit,\neach of oak.',
    });
    expect(statusOf('codex', CODEX.approval['a command'])).toEqual({
      state: 'approval',
      question: 'Would you like to run this? (rm weeds)',
      choices: ['Go ahead (y)', 'Stop (esc)'],
      lastWords: 'Three beds fit.',
    });
  });

  it.each([
    ['claude', CLAUDE.approval['a wrapped question'], 'Do you want to create beds/north.txt?'],
    ['claude', CLAUDE.approval['a question of its own'], 'Which wood?'],
    ['claude', CLAUDE.approval['a box'], 'Shall I fetch the seed list?'],
    ['claude', CLAUDE.approval['answers without numbers'], 'Is this garden yours?'],
    ['codex', CODEX.approval['a long diff'], 'Would you like to edit?'],
    ['codex', CODEX.approval['no question mark'], 'This folder is new, so pick how careful to be.'],
    [
      'codex',
      ['• Would you like oak?', '', '  Would you like to dig?', '› 1. Yes', '  2. No'],
      'Would you like to dig?',
    ],
  ])('find the question: %#', (agent, lines, question) => {
    expect(statusOf(agent, lines).question).toBe(question);
  });

  it.each([
    ['a plan', 'Implement this plan?', ['Yes, dig', 'Not yet']],
    ['a list that scrolls', 'Pick a wood', ['Oak', 'Pine']],
    ['boxes to tick', 'Pick what to show', ['Soil', 'Rain']],
    ['a list without numbers', undefined, undefined],
  ])('take nothing from the conversation or the descriptions for %s in Codex', (name, question, choices) => {
    const status = statusOf('codex', CODEX.approval[name]);
    expect([status.question, status.choices]).toEqual([question, choices]);
  });

  it.each([40, 77, 80, 131])('read a dialog over the conversation, in %i columns', (columns) => {
    expect(statusOf('codex', overlaid(columns))).toEqual({
      state: 'approval',
      question: 'Clear the bed?',
      choices: ['Keep', 'Clear'],
    });
  });

  it("end Codex's last words above the time that it worked", () => {
    expect(statusOf('codex', CODEX.approval['one answer']).lastWords).toBe('Allow for it.');
  });

  it('leave earlier lists and commands out of a modal', () => {
    const earlier = ['• Try:', '  $ ls', '  1. Oak', '  2. Pine', ''];
    const plan = ['  Would you like to dig?', '', '  1. North', '  2. South', '', '  That is all.', ''];
    expect(statusOf('codex', [...earlier, ...plan, '› 1. Yes', '  2. No'])).toMatchObject({
      question: 'Would you like to dig?',
      choices: ['Yes', 'No'],
    });
  });

  it('take neither the spinner nor the modal for last words', () => {
    expect(statusOf('codex', ['• Done.', '', '• Digging (1s • esc to interrupt)']).lastWords).toBe('Done.');
    expect(statusOf('codex', ['• Done.', '', '  Would you like to dig?', '› 1. Yes', '  2. No']).lastWords).toBe(
      'Done.',
    );
  });
});

describeWithShared('real screens', () => {
  const folder = join(SHARED, 'terminal-screens');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const names = hasShared ? readdirSync(folder).filter((name) => name.endsWith('.txt')) : [];

  it.each(names)('%s gets its state, at any size', async (name) => {
    const [agent, state] = name.split('-');
    const lines = await lastScreenOf(read(name));
    expect(statusOf(agent, lines).state).toBe(state);
    for (const size of SIZES) expect(statusOf(agent, await drawn(lines, size)).state).toBe(state);
  });

  it("Codex's menu after a plan is an approval", async () => {
    const status = statusOf('codex', await lastScreenOf(read('codex-plan-menu.capture')));
    expect(status).toMatchObject({ state: 'approval', question: 'Implement this plan?' });
  });

  it.each([{ columns: 80, rows: 32 }, ...SIZES.slice(1)])('the raw capture is never idle at %j', async (size) => {
    const [screen, tracker] = [new Screen(size), new Tracker(readers.get('codex'))];
    const states = [];
    const showedPrompt = [];
    for (const { atMs, data } of JSON.parse(read('codex-approval-raw.json')).chunks) {
      await screen.write(data);
      states.push(tracker.see(screen.lines(), atMs).state);
      showedPrompt.push(statusOf('codex', screen.lines()).state === 'idle');
    }
    expect(showedPrompt).toContain(true);
    expect(states).not.toContain('idle');
    expect(tracker.see(screen.lines(), 60_000).state).toBe('approval');
  });
});
