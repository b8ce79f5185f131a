// A real VS Code (code-server in Chromium) with the packaged extension installed, for tests and screenshots.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findBrowser, launchBrowser, NO_BROWSER } from '../../scripts/editor/chromium.mjs';
import { findEditor } from '../../scripts/editor/find.mjs';
import { createProfile, PROJECT } from '../../scripts/editor/profile.mjs';
import { installExtension, serve, workbenchUrl } from '../../scripts/editor/serve.mjs';
import { describeUnless } from './needs.js';
import { PATIENCE, Workbench } from './workbench.js';

const THEMES = {
  light: 'Default Light Modern',
  dark: 'Default Dark Modern',
  'high-contrast': 'Default High Contrast',
  'high-contrast-light': 'Default High Contrast Light',
};

const STEADY = {
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'workbench.reduceMotion': 'on',
  'window.autoDetectColorScheme': false,
  'security.workspace.trust.startupPrompt': 'never',
  'git.enabled': false,
  'verdict.inbox.notify': false,
};

const found = findBrowser() ? await findEditor({ servedOnly: true }) : { lack: NO_BROWSER };

/** `describe`, for a suite that calls `startEditor()`. */
export function describeInEditor(name, body) {
  return describeUnless(found.lack, name, body);
}

/**
 * Opens a temporary workspace that holds a copy of the folder `copy`, and `files`: paths to text or JSON values.
 * `prepare` gets the profile's folders before the editor starts. `vsix` names another package to install than ours.
 * Resolves to a Workbench, with `folder`, `write(files)`, `read(path)`, `newWindow()` and `close()` added.
 */
export async function startEditor({
  copy,
  files = {},
  settings = {},
  theme = 'dark',
  viewport,
  untrusted,
  prepare,
  vsix,
} = {}) {
  if (found.lack) throw new Error(`Cannot start an editor: ${found.lack}.`);
  const profile = createProfile({
    settings: { ...STEADY, 'workbench.colorTheme': THEMES[theme] ?? theme, ...settings },
  });
  const folder = profile.workspace;
  let server;
  let browser;
  async function close() {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(profile.root, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    if (copy) cpSync(copy, folder, { recursive: true });
    writeFiles(folder, files);
    prepare?.(profile);
    await (vsix ? installExtension(found, profile, vsix) : install(profile));
    server = await serve(found, profile, { withoutPassword: true, untrusted });
    browser = await launchBrowser();
    const newWindow = () => openWindow(browser, workbenchUrl(server.address, folder), folder, viewport);
    const read = (path) => readFileSync(join(folder, path), 'utf8');
    return Object.assign(await newWindow(), { close, newWindow, read, write: (more) => writeFiles(folder, more) });
  } catch (error) {
    await close();
    throw error;
  }
}

async function openWindow(browser, address, folder, viewport) {
  const page = await browser.newPage({
    viewport: viewport ?? { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // code-server would spend a second on compressing its scripts.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
  });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(address);
  const workbench = new Workbench(page, folder);
  await workbench.ready();
  return workbench;
}

let installed;

/** The editor installs the .vsix for the first profile. Later ones get a copy of what it wrote. */
async function install(profile) {
  if (installed) return writeFiles(profile.extensions, installed);
  await installExtension(found, profile, packaged());
  installed = readFiles(profile.extensions);
}

function readFiles(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
}

/** The .vsix, made again if it is older than the last build. */
function packaged() {
  const { name, version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  const vsix = `${name}-${version}.vsix`;
  const changed = (path) => statSync(join(PROJECT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(vsix) <= changed('dist/extension.js')) execSync('npm run package', { cwd: PROJECT, stdio: 'pipe' });
  return join(PROJECT, vsix);
}
