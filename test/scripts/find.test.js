import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { findBrowser } from '../../scripts/editor/chromium.mjs';
import { findEditor } from '../../scripts/editor/find.mjs';
import { callOf, machine, valueOfFlag } from './support.js';

const offline = () => Promise.reject(new Error('no download'));
const find = (env, options) => findEditor({ env, download: offline, ...options });
const prefixIn = ({ HOME }) => join(HOME, '.cache/verdict/code-server');

const INSTALLS = `
  const bin = process.argv[process.argv.indexOf('--prefix') + 1] + '/bin';
  fs.mkdirSync(bin, { recursive: true });
  fs.writeFileSync(bin + '/code-server', '', { mode: 0o755 });`;

describe('finding an editor', () => {
  it('takes the setting first, as a path or a name', async () => {
    const { root, env, install } = machine();
    install('code');
    const elsewhere = install('code-server', '', join(root, 'opt'));
    const insiders = install('code-insiders');
    expect(await find({ ...env, VERDICT_EDITOR: elsewhere })).toEqual({ program: elsewhere, served: true });
    expect(await find({ ...env, VERDICT_EDITOR: 'code-insiders' })).toEqual({ program: insiders, served: false });
  });

  it('refuses a wrong setting, rather than use another editor', async () => {
    const { env, install } = machine();
    install('code');
    await expect(find({ ...env, VERDICT_EDITOR: 'cod' })).rejects.toThrow('VERDICT_EDITOR is set to "cod"');
  });

  it('takes VS Code on PATH before code-server, and both before micromamba', async () => {
    const { env, install } = machine();
    install('micromamba', INSTALLS);
    const served = install('code-server');
    expect(await find(env)).toEqual({ program: served, served: true });
    const desktop = install('code');
    expect(await find(env)).toEqual({ program: desktop, served: false });
    expect(await find({ ...env, VERDICT_EDITOR: desktop }, { servedOnly: true })).toMatchObject({ program: served });
    expect(existsSync(prefixIn(env))).toBe(false);
  });

  it('passes over a folder, or a file that cannot be run, with the name of an editor', async () => {
    const { env } = machine();
    mkdirSync(join(env.PATH, 'code'));
    writeFileSync(join(env.PATH, 'code-server'), '');
    expect(await find(env)).toHaveProperty('lack');
  });

  it('installs code-server once, from conda-forge alone', async () => {
    const { env, install } = machine();
    const micromamba = install('micromamba', INSTALLS);
    const editor = { program: join(prefixIn(env), 'bin/code-server'), served: true };
    expect(await find(env)).toEqual(editor);
    const { args, pid } = callOf(micromamba);
    expect(args).toContain('--override-channels');
    expect(valueOfFlag(args, '-c')).toBe('conda-forge');

    expect(await find(env)).toEqual(editor);
    expect(callOf(micromamba).pid).toBe(pid);
  });

  it('clears a failed installation away, and downloads VS Code last', async () => {
    const { env, install } = machine();
    install('micromamba', `${INSTALLS} process.exit(1);`);
    const download = async (cache) => join(cache, 'code');
    expect(await find(env, { download })).toEqual({
      program: join(env.HOME, '.cache/verdict/vscode/code'),
      served: false,
    });
    expect(existsSync(prefixIn(env))).toBe(false);
  });

  it('downloads nothing for tests that need a served editor', async () => {
    const download = vi.fn();
    expect(await find(machine().env, { download, servedOnly: true })).toHaveProperty('lack');
    expect(download).not.toHaveBeenCalled();
  });

  it('says all that it tried', async () => {
    expect(await find(machine().env)).toEqual({
      lack: 'there is no code or code-server on PATH; there is no micromamba to install code-server; no download',
    });
  });
});

describe('finding a browser', () => {
  it('takes the setting, then PATH', () => {
    const { root, env, install } = machine();
    expect(findBrowser(env)).toBeUndefined();
    const chrome = install('google-chrome');
    expect(findBrowser(env)).toBe(chrome);
    install('chromium');
    const shell = install('chromium-headless-shell');
    expect(findBrowser(env)).toBe(shell);
    const own = install('my-browser', '', root);
    expect(findBrowser({ ...env, VERDICT_BROWSER: own })).toBe(own);
    expect(() => findBrowser({ ...env, VERDICT_BROWSER: root })).toThrow('VERDICT_BROWSER is set to');
  });
});
