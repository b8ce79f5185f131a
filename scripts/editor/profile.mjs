import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const EXAMPLES = join(PROJECT, 'examples');

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'json.schemaDownload.enable': false,
  'js/ts.tsserver.automaticTypeAcquisition.enabled': false,
  'telemetry.telemetryLevel': 'off',
};

/** A temporary home, settings, extensions and workspace for an editor, so that the user's own are never touched. */
export function createProfile({ name = 'workspace', settings = {} } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'verdict-')));
  const [home, data, extensions, workspace] = ['home', 'data', 'extensions', name].map((part) => join(root, part));
  for (const folder of [home, join(data, 'User'), extensions, workspace]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(data, 'User', 'settings.json'), JSON.stringify({ ...QUIET, ...settings }, null, 2));
  return { root, home, data, extensions, workspace };
}

/** What desktop VS Code needs to open a profile's workspace. `--wait` keeps the `code` command from returning at once. */
export function desktopArguments({ data, extensions, workspace }) {
  const own = [`--user-data-dir=${data}`, `--extensions-dir=${extensions}`];
  return [workspace, ...own, '--disable-workspace-trust', '--wait'];
}
