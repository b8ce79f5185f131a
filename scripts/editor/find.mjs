// Finds the editor for `npm start` and for the tests.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { findProgram, programFromSetting } from './programs.mjs';

export const HOW_TO_GET_ONE =
  'Install VS Code or code-server and put it on PATH, set VERDICT_EDITOR to its path, or install micromamba.';

/**
 * Resolves to `{ program, served }`, where `served` means code-server, or to `{ lack }`, which says why there is none.
 * `servedOnly` is for tests that drive the editor through a browser.
 */
export async function findEditor({ servedOnly = false, env = process.env, download = downloadVSCode } = {}) {
  if (env.VERDICT_EDITOR === 'none') return { lack: 'VERDICT_EDITOR is "none"' };
  const cache = join(env.HOME ?? homedir(), '.cache', 'verdict');
  const names = servedOnly ? ['code-server'] : ['code', 'code-server'];
  const reasons = [`there is no ${names.join(' or ')} on PATH`];

  const installed = [programFromSetting('VERDICT_EDITOR', env), findProgram(names, env)].filter(Boolean).map(editorAt);
  const editor = installed.find(({ served }) => served || !servedOnly);
  if (editor) return editor;

  const fetchers = [() => installCodeServer(join(cache, 'code-server'), env)];
  if (!servedOnly) fetchers.push(() => download(join(cache, 'vscode')));
  for (const fetchOne of fetchers) {
    try {
      return editorAt(await fetchOne());
    } catch (error) {
      reasons.push(error.message);
    }
  }
  return { lack: reasons.join('; ') };
}

function editorAt(program) {
  return { program, served: basename(program).startsWith('code-server') };
}

function installCodeServer(prefix, env) {
  const program = join(prefix, 'bin', 'code-server');
  if (findProgram([program])) return program;
  const micromamba = findProgram(['micromamba'], env);
  if (!micromamba) throw new Error('there is no micromamba to install code-server');

  process.stderr.write(`Installing code-server in ${prefix}. This happens once.\n`);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge'];
  const { status } = spawnSync(micromamba, [...args, 'code-server'], { env, stdio: ['ignore', 2, 2] });
  if (status === 0 && findProgram([program])) return program;
  // Half an installation would be taken for a whole one next time.
  rmSync(prefix, { recursive: true, force: true });
  throw new Error('micromamba could not install code-server');
}

async function downloadVSCode(cachePath) {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ cachePath }).catch((error) => {
    throw new Error(`VS Code could not be downloaded (${error.message})`);
  });
}
