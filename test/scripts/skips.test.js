import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PROJECT } from '../../scripts/editor/profile.mjs';
import { machine } from './support.js';

function run(script, args, env) {
  const options = { env, cwd: env.HOME, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(PROJECT, script), ...args], options);
  return { status, output: stdout + stderr };
}

describe('a vitest suite without its browser', () => {
  function runSuite(settings) {
    const { env } = machine();
    const support = JSON.stringify(join(PROJECT, 'test/support/browser.js'));
    const suite = `import { describeInBrowser } from ${support};
      describeInBrowser('the page', () => it('draws', () => expect.unreachable()));`;
    writeFileSync(join(env.HOME, 'page.test.js'), suite);
    return run('node_modules/vitest/vitest.mjs', ['run', '--globals'], { ...env, ...settings });
  }

  it('says by name that it was skipped, and why', () => {
    const output = expect.stringContaining('Skipped "the page": there is no Chromium');
    expect(runSuite({})).toEqual({ status: 0, output });
  });

  it('fails under CI', () => {
    const output = expect.stringContaining('"the page" may not be skipped under CI');
    expect(runSuite({ CI: '1' })).toEqual({ status: 1, output });
  });
});

describe('a vitest suite without the shared folder', () => {
  it('says by name that it was skipped, and passes even under CI', () => {
    const { env } = machine();
    for (const file of ['test/support/shared.js', 'scripts/editor/skip.mjs']) {
      cpSync(join(PROJECT, file), join(env.HOME, file));
    }
    symlinkSync(join(PROJECT, 'node_modules'), join(env.HOME, 'node_modules'), 'junction');
    const suite = `import { describeWithShared } from './test/support/shared.js';
      describeWithShared('the samples', () => it('are read', () => expect.unreachable()));`;
    writeFileSync(join(env.HOME, 'samples.test.js'), suite);

    expect(run('node_modules/vitest/vitest.mjs', ['run', '--globals', '--no-cache'], { ...env, CI: '1' })).toEqual({
      status: 0,
      output: expect.stringContaining('Skipped "the samples": there is no ../shared'),
    });
  });
});

describe('the extension host suite', () => {
  const runSuite = (env) => run('scripts/test-editor.mjs', [], env);
  const reporting = (results) =>
    `fs.writeFileSync(process.argv[2] + '/../results.json', ${JSON.stringify(JSON.stringify(results))});`;

  it('says that it was skipped without an editor, and fails for that under CI', () => {
    const env = { ...machine().env, VERDICT_EDITOR: 'none' };
    expect(runSuite(env)).toEqual({
      status: 0,
      output: 'Skipped "the extension host suite": VERDICT_EDITOR is "none".\n',
    });
    expect(runSuite({ ...env, CI: '1' })).toEqual({ status: 1, output: expect.stringContaining('may not be skipped') });
  });

  it.each([
    ['passes', reporting([{ title: 'a' }]), 0, '1 passed, 0 failed'],
    ['fails', reporting([{ title: 'a' }, { title: 'b', error: 'wrong' }]), 1, '1 passed, 1 failed'],
    ['is empty', reporting([]), 1, '0 passed'],
    ['never ran', '', 1, 'ended without running'],
  ])('is judged by its results when it %s, although `code` ends with 0', (_, script, status, words) => {
    const { env, install } = machine();
    install('code', script);
    expect(runSuite(env)).toEqual({ status, output: expect.stringContaining(words) });
  });
});
