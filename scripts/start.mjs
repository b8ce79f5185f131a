// Opens a copy of examples/ in an editor, with the extension loaded.
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findEditor, HOW_TO_GET_ONE } from './editor/find.mjs';
import { createProfile, desktopArguments, EXAMPLES, PROJECT } from './editor/profile.mjs';
import { serve } from './editor/serve.mjs';

function checkInTerminal(lack) {
  console.log(`No editor to open: ${lack}.\n${HOW_TO_GET_ONE}\n`);
  console.log('Meanwhile, the same checks in the terminal:\n$ node dist/cli.js check examples/rounds');
  return spawnSync(process.execPath, ['dist/cli.js', 'check', 'examples/rounds'], { cwd: PROJECT, stdio: 'inherit' });
}

/** The copy outlives the editor, since it may hold answers. */
function copyExamples() {
  const profile = createProfile({ name: 'examples' });
  cpSync(EXAMPLES, profile.workspace, { recursive: true });
  console.log(`Opening a copy of the examples: ${profile.workspace}`);
  return profile;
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
  if (editor.lack) return checkInTerminal(editor.lack);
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
