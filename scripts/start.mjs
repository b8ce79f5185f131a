// Opens a copy of examples/ in an editor, with the extension loaded. Without an editor, one opens in the browser.
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findEditor, HOW_TO_GET_ONE } from './editor/find.mjs';
import { createProfile, desktopArguments, EXAMPLES, PROJECT } from './editor/profile.mjs';
import { serve } from './editor/serve.mjs';

const PLAN = 'plan/prices-2.review.json';
const CHANGES_ASKED = 1;

/** The copy outlives the editor, since it may hold answers. */
function copyExamples() {
  const profile = createProfile({ name: 'examples' });
  cpSync(EXAMPLES, profile.workspace, { recursive: true });
  console.log(`Opening a copy of the examples: ${profile.workspace}`);
  return profile;
}

function openInBrowser({ lack }, { workspace }) {
  console.log(`No editor to open: ${lack}.\n${HOW_TO_GET_ONE}\n`);
  console.log(`Meanwhile, here is a plan in the browser. Ctrl+C stops it.\n$ verdict open ${PLAN}`);
  const args = [join(PROJECT, 'dist/cli.js'), 'open', PLAN, '--browser'];
  const { status, error } = spawnSync(process.execPath, args, { cwd: workspace, stdio: 'inherit' });
  // An answer like any other, which npm would report as a failure.
  return { status: status === CHANGES_ASKED ? 0 : status, error };
}

function openDesktop({ program }, profile) {
  const args = [...desktopArguments(profile), `--extensionDevelopmentPath=${PROJECT}`];
  // On Windows `code` is a batch file, which only a shell can run.
  const shell = program.endsWith('.cmd');
  const [command, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  return spawnSync(command, words, { shell, stdio: 'inherit' });
}

async function openServed(editor, profile) {
  // A link rather than a package: after `npm run build`, reloading the window is enough.
  symlinkSync(PROJECT, join(profile.extensions, 'verdict'));
  const { address, password, ended } = await serve(editor, profile);
  console.log(`\n  Address:   ${address}\n  Password:  ${password}\n`);
  console.log('Open a review and press Ctrl+K V (Cmd+K V on a Mac) for its preview. Ctrl+C here stops the editor.');
  return { status: await ended };
}

async function start() {
  const editor = await findEditor();
  if (editor.lack) return openInBrowser(editor, copyExamples());
  return (editor.served ? openServed : openDesktop)(editor, copyExamples());
}

try {
  const { status, error } = await start();
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
