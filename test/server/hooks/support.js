// A session of an agent, played by events of the shape that the real one gives.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { toFeedback } from '../../../core/meaning/answers/to-feedback.ts';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';

export const PLAN =
  '# Cache\n\n## Storage\n\nKeep each price for ten minutes.\n\n## Rollout\n\nTurn it on for everyone.\n';
export const IDLE_REVISION = PLAN.replace('everyone', 'staff');
export const REVISION = IDLE_REVISION.replace('ten minutes', 'one minute');

export function hookPlace(agent) {
  const [project, home] = [folderWith({ '.git/HEAD': 'ref: refs/heads/main\n' }), folderWith({ 'log.jsonl': '' })];
  const env = { PATH: process.env.PATH, HOME: home.root, USERPROFILE: home.root, BROWSER: 'none' };

  /** `ended` gives what it printed, parsed, and fails unless it exits with 0. */
  function hook(event, ...flags) {
    const child = spawn(process.execPath, [CLI, 'hook', agent, ...flags], { cwd: home.root, env });
    onTestFinished(() => child.kill('SIGKILL'));
    const common = { session_id: 'one', cwd: project.root, transcript_path: home.path('log.jsonl') };
    child.stdin.on('error', () => {}).end(typeof event === 'string' ? event : JSON.stringify({ ...common, ...event }));
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    const ended = new Promise((resolve) => child.on('close', resolve)).then((status) => {
      expect(status, output.stderr).toBe(0);
      return output.stdout ? JSON.parse(output.stdout) : undefined;
    });

    // One that still waits is killed when its test is over.
    ended.catch(() => {});

    async function opened() {
      await expect.poll(() => output.stderr).toMatch(/ at http:\S+\n/);
      const [, review, address] = /answers to (\S+) at (\S+)/.exec(output.stderr);
      return { review, address };
    }
    /** `given` has a verdict, or a verdict and a note, by item. The others are agreed. */
    async function answer(given = {}) {
      const { review } = await opened();
      sendAnswers(project, review, given);
      return ended;
    }
    return { child, output, ended, opened, answer };
  }

  const log = (...entries) =>
    appendFileSync(
      home.path('log.jsonl'),
      entries.map((entry) => `${JSON.stringify({ timestamp: new Date(), ...entry })}\n`).join(''),
    );
  const rounds = () =>
    existsSync(project.path('.verdict'))
      ? project.names('.verdict').filter((name) => name.endsWith('.review.json'))
      : [];
  return { project, home, hook, log, rounds };
}

export function sendAnswers(project, file, given = {}) {
  const review = project.json(file);
  const answers = noAnswers();
  for (const { id } of review.items) {
    const [verdict, note] = [given[id] ?? 'agree'].flat();
    answers.verdicts[id] = verdict;
    if (note) answers.notes[id] = note;
  }
  const feedback = toFeedback(review, answers, { at: Date.now(), via: 'page' });
  project.write({ [file.replace('.review.', '.feedback.')]: feedback });
}

export const OBJECTION = { storage: ['change', 'Prices change faster.'], 'go-ahead': 'change' };
