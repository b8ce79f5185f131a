// Runs the Mocha suite in test/editor/host inside an extension host.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { findBrowser, launchBrowser, NO_BROWSER } from './editor/chromium.mjs';
import { findEditor } from './editor/find.mjs';
import { createProfile, desktopArguments, PROJECT } from './editor/profile.mjs';
import { serve, workbenchUrl } from './editor/serve.mjs';
import { reportSkip } from './editor/skip.mjs';

const SUITE = 'the extension host suite';
const PATHS = { extensionDevelopmentPath: PROJECT, extensionTestsPath: join(PROJECT, 'test/editor/host/index.cjs') };
const TIMEOUT = 10 * 60_000;

async function runOnDesktop({ program }, profile) {
  await runTests({ ...PATHS, vscodeExecutablePath: program, launchArgs: desktopArguments(profile) });
}

async function runServed(editor, profile) {
  const server = await serve(editor, profile, { withoutPassword: true });
  let browser;
  try {
    browser = await launchBrowser();
    const page = await browser.newPage();
    // The workbench calls these two when it runs tests.
    await page.exposeFunction('codeAutomationLog', (type, words) => type === 'error' && console.error(...words));
    await page.addInitScript('globalThis.codeAutomationExit = () => { globalThis.suiteEnded = true; }');
    await page.goto(workbenchUrl(server.address, profile.workspace, PATHS));
    await page.waitForFunction('globalThis.suiteEnded', undefined, { timeout: TIMEOUT, polling: 200 });
  } finally {
    await Promise.all([browser?.close(), server.stop()]);
  }
}

/** The suite writes its results to a file, since the `code` command ends with 0 whatever happened. */
function printResults(file) {
  if (!existsSync(file)) throw new Error(`The editor ended without running ${SUITE}.`);
  const results = JSON.parse(readFileSync(file, 'utf8'));
  for (const { title, error } of results) console.log(error ? ` ✗ ${title}\n${error}\n` : ` ✓ ${title}`);
  const failed = results.filter(({ error }) => error).length;
  console.log(`\nExtension host: ${results.length - failed} passed, ${failed} failed.`);
  return results.length > 0 && failed === 0;
}

async function run() {
  const editor = await findEditor();
  const lack = editor.lack ?? (editor.served && !findBrowser() && NO_BROWSER);
  if (lack) return reportSkip(SUITE, lack);

  const profile = createProfile({ settings: { 'files.autoSave': 'off' } });
  try {
    await (editor.served ? runServed : runOnDesktop)(editor, profile);
    if (!printResults(join(profile.root, 'results.json'))) process.exitCode = 1;
  } finally {
    rmSync(profile.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

await run().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
