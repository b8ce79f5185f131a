// A real repository for one test, with the agent's moves and the reviewer's.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from 'vitest';
import { feedback } from '../../support/fixtures.js';
import { CLI } from '../../support/lsp.js';
import { projectWith } from '../../support/waiting.js';

const PERSON = { GIT_AUTHOR_NAME: 'a', GIT_COMMITTER_NAME: 'a', EMAIL: 'a@example.com' };

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1}\n`).join('');

/** `files` are its first commit, on main. Without them it has none. */
export function repositoryWith(files, ...initFlags) {
  const repository = inFolder(projectWith(files));
  repository.git('init', '--quiet', '--initial-branch', 'main', ...initFlags);
  if (files) repository.commit();
  return repository;
}

export function cloneOf(origin, ...flags) {
  const clone = inFolder(projectWith());
  clone.git('clone', '--quiet', ...flags, `file://${origin.root}`, '.');
  return clone;
}

function inFolder(folder) {
  const env = { PATH: process.env.PATH, HOME: folder.home.root, BROWSER: 'none', GIT_CONFIG_NOSYSTEM: '1', ...PERSON };
  const git = (...args) => execFileSync('git', args, { cwd: folder.root, env, encoding: 'utf8', stdio: 'pipe' });
  const verdictIn = ({ cwd = folder.root, ...more }, ...args) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd, env: { ...env, ...more }, encoding: 'utf8' });
  const verdict = (...args) => verdictIn({}, ...args);
  let commits = 0;

  function diff(...args) {
    const { status, stdout, stderr } = verdict('diff', '--no-open', ...args);
    expect(status, stderr).toBe(0);
    const file = stdout.trim();
    const kept = folder.json(file.replace('.review.json', '.files'));
    const byPath = Object.fromEntries(kept.files.map((one) => [one.path, one]));
    const counts = Object.fromEntries(kept.files.map(({ path, added, removed }) => [path, `+${added} -${removed}`]));
    const asked = folder
      .json(file)
      .items.slice(0, -1)
      .map(({ title }) => title);
    return { file, kept, byPath, counts, asked, stderr, label: kept.compared.label };
  }

  return {
    ...folder,
    git,
    verdict,
    verdictIn,
    diff,
    remove: (name) => rmSync(folder.path(name), { recursive: true }),
    commit(files = {}) {
      folder.write(files);
      git('add', ...(Object.keys(files)[0] ? ['--', ...Object.keys(files)] : ['--all']));
      git('commit', '--quiet', '--message', `Commit ${++commits} in ${basename(folder.root)}`);
      return git('rev-parse', 'HEAD').trim();
    },
    /** The message of a call that must fail. */
    refusal(...args) {
      const { status, stdout, stderr } = verdict('diff', '--no-open', ...args);
      expect([status, stdout]).toEqual([2, '']);
      return stderr;
    },
    /** Agrees with all but the items of these ids. */
    answer(file, ...objectedTo) {
      const review = folder.json(file);
      const verdicts = Object.fromEntries(
        review.items.map(({ id }) => [id, objectedTo.includes(id) ? 'change' : 'agree']),
      );
      const respondedAt = new Date().toISOString().replace(/\.\d+/, '');
      folder.write({ [file.replace('.review.', '.feedback.')]: { ...feedback(review, { verdicts }), respondedAt } });
    },
  };
}
